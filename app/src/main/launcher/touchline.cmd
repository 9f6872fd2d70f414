@echo off
rem Starts Touchline on Java 17 or later. TOUCHLINE_JAVA_OPTIONS adds options for the JVM.
setlocal

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

set "options=-Xlog:disable -XX:+UseParallelGC -XX:MaxNewSize=256m"
if "%~1 %~2"=="formations train" set "options=%options% --add-modules jdk.incubator.vector"

"%java%" %options% %TOUCHLINE_JAVA_OPTIONS% -jar "%~dp0..\touchline.jar" %*
exit /b %errorlevel%
