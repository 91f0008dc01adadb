@echo off
rem Runs fracgrid from an unpacked archive. Put rules and patterns in double quotes.
setlocal
set "FRACGRID_JAVA=java"
if defined JAVA_HOME set "FRACGRID_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%FRACGRID_JAVA%" goto noJava) else (where /q java || goto noJava)
"%FRACGRID_JAVA%" "@%~dp0..\lib\java-options" %JAVA_OPTS% -cp "%~dp0..\lib\fracgrid.jar" org.fracgrid.cli.Main %*
exit /b %ERRORLEVEL%

:noJava
echo fracgrid: Java was not found; install Java 17 or newer, or correct JAVA_HOME 1>&2
exit /b 2
