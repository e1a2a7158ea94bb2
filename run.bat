@echo off
rem "run" or a double click plays, "run test" runs the tests, and anything else goes to main.py.
rem The first use makes a private environment in .lab-venv. It is not called .venv, because
rem people make that folder themselves, and this script empties and refills its own.
setlocal
set "project=%~dp0"
set "venv=%~dp0.lab-venv"
set "python=%~dp0.lab-venv\Scripts\python.exe"

set "problem=main.py is not beside run.bat. Unpack the whole ZIP file first."
if not exist "%project%main.py" goto fail

rem pygame has no package for a free-threaded Python, which "py -3" prefers if there is one.
set "is_new_enough=import sys; sys.exit(sys.version_info < (3, 11))"
set "is_ordinary=import sys, sysconfig; sys.exit(bool(sysconfig.get_config_var('Py_GIL_DISABLED')))"

rem An environment whose Python was removed cannot start, and is made again.
if not exist "%python%" goto find_python
"%python%" -c "import pip; %is_ordinary%" 2>nul
if %errorlevel% == 0 goto install

:find_python
set "problem=Python 3.11 or later is needed. Install it from python.org, and start this again."
set "found="
for %%P in ("py -3" "python" "py -3.14" "py -3.13" "py -3.12" "py -3.11") do call :try_python %%P
if defined found goto make_environment
goto fail

:try_python
if defined found exit /b 0
call %~1 -c "%is_new_enough%" 2>nul
if not %errorlevel% == 0 exit /b 0
set "problem=pygame cannot use a free-threaded Python. Install an ordinary one from python.org."
call %~1 -c "%is_ordinary%" 2>nul
if %errorlevel% == 0 set "found=%~1"
exit /b 0

:make_environment
echo Setting up in "%venv%" ... 1>&2
set "problem=.lab-venv could not be made. Copy the project to a folder of your own."
call %found% -m venv --clear "%venv%" 1>&2
if not %errorlevel% == 0 goto fail

:install
set "problem=the packages could not be installed. Is the network up, and .lab-venv writable?"
call :install_list requirements.txt game.installed
if not %errorlevel% == 0 goto fail
if "%~1" == "test" goto test
"%python%" "%project%main.py" %*
goto finish

:test
call :install_list tests\requirements.txt tests.installed
if not %errorlevel% == 0 goto fail
pushd "%project%"
rem Batch files cannot drop the word "test" from the arguments, so Python does.
"%python%" -c "import sys, pytest; sys.exit(pytest.main(sys.argv[2:]))" %*
set "code=%errorlevel%"
popd
exit /b %code%

:install_list
rem A copy of each list is kept once it is installed.
"%python%" -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:]))" "%project%%1" "%venv%\%2" 2>nul
if %errorlevel% == 0 exit /b 0
rem A changed list may choose the other of these two, and they overwrite each other's files.
if "%1" == "requirements.txt" if exist "%venv%\%2" "%python%" -m pip uninstall -qq -y pygame pygame-ce 1>&2
"%python%" -m pip install -q --disable-pip-version-check -r "%project%%1" 1>&2
if not %errorlevel% == 0 exit /b 1
copy /y "%project%%1" "%venv%\%2" >nul
exit /b 0

:fail
echo Tic-Tac-Toe Lab: %problem% 1>&2
set "code=2"
goto wait

:finish
set "code=%errorlevel%"

:wait
rem After a double click there are no arguments, and the console would close before it is read.
if not %code% == 0 if "%~1" == "" pause
exit /b %code%
