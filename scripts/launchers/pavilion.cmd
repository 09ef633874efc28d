@setlocal DisableDelayedExpansion
@set "PAVILION_PORTABLE=%~dp0"
@"%~dp0program\node.exe" "%~dp0program\scripts\start.cjs" %*
@exit /b %errorlevel%
