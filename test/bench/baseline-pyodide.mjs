import { loadPyodide } from 'pyodide';

(await loadPyodide()).runPython('print("ready")');
