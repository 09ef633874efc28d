@setlocal DisableDelayedExpansion
@set "PAVILION_PORTABLE=%~dp0"
@if not defined PAVILION_COURSE if exist "%~dp0course\" set "PAVILION_COURSE=%~dp0course"
@"%~dp0program\node.exe" "%~dp0program\scripts\start.cjs" %*
@exit /b %errorlevel%
