/** scripts/python-library.mjs builds this file. Importing it gives its path from the bundle's folder. */
declare module 'python.zip' {
  const path: string;
  export default path;
}
