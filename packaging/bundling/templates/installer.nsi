; Paths are relative to build/. The player's data is in $LOCALAPPDATA\baker and is never touched.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include Win\WinError.nsh
!include WinVer.nsh
!include x64.nsh

!define GAME "$INSTDIR\@GAME@.exe"
!define CONSOLE "$INSTDIR\@CONSOLE@.exe"
!define LINK_KEY "Software\Classes\baker"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\@APP_ID@"

Name "Baker"
OutFile "@OUTPUT@"
BrandingText "Baker @VERSION@"
InstallDir "$LOCALAPPDATA\Programs\Baker"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "@NUMBERS@.0"
VIAddVersionKey "ProductName" "Baker"
VIAddVersionKey "ProductVersion" "@VERSION@"
VIAddVersionKey "FileDescription" "Baker Setup"
VIAddVersionKey "FileVersion" "@VERSION@"
VIAddVersionKey "CompanyName" "@PUBLISHER@"
VIAddVersionKey "LegalCopyright" "@COPYRIGHT@"

!define MUI_ICON "icons\baker.ico"
!define MUI_UNICON "icons\baker.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "icons\banner.bmp"
!define MUI_WELCOMEPAGE_TEXT "@SUMMARY@.$\r$\n$\r$\nBaker will be installed for you alone, which needs no administrator."
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Baker will be removed. Your games, statistics and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A running program cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Baker is running. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
      Abort "Baker is still running."
    ${EndIf}
  ${Loop}
!macroend

; By name, because /D= may have put Baker in a folder that holds other things.
!macro RemoveFiles
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "${CONSOLE}"
  ${If} ${FileExists} "$INSTDIR\_internal\baker\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${GAME}"
  Delete "${CONSOLE}"
!macroend

; A silent install shows no box, so its exit code is Windows's own for the cause.
!macro Refuse CODE REASON
  MessageBox MB_OK|MB_ICONSTOP "${REASON}" /SD IDOK
  SetErrorLevel ${CODE}
  Quit
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} @OLDEST_BUILD@
    ${WinVerGetBuild} $0
    !insertmacro Refuse ${ERROR_OLD_WIN_VERSION} "Baker needs Windows 10 version @OLDEST_VERSION@ (build @OLDEST_BUILD@) or later, and this computer has build $0.$\r$\n$\r$\nUpdate Windows, then run this installer again."
  ${EndIf}
  ; The installer itself is a 32-bit program. On Arm, only Windows 11 runs x64 programs.
  ${IfNot} ${IsNativeAMD64}
    ${IfNot} ${IsNativeARM64}
    ${OrIfNot} ${AtLeastBuild} 22000
      !insertmacro Refuse ${ERROR_INSTALL_PLATFORM_UNSUPPORTED} "Baker needs 64-bit Windows. On an Arm computer, it needs Windows 11."
    ${EndIf}
  ${EndIf}
FunctionEnd

Section
  ; An older version's libraries must not mix with these.
  !insertmacro RemoveFiles
  SetOutPath "$INSTDIR"
  File /r "frozen\baker\*"
  File "LICENSES.txt"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  ; The game starts in this folder, and so do its Open and Save dialogs.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Baker.lnk" "${GAME}"

  WriteRegStr HKCU "${LINK_KEY}" "" "URL:Baker deal"
  WriteRegStr HKCU "${LINK_KEY}" "URL Protocol" ""
  WriteRegStr HKCU "${LINK_KEY}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "${LINK_KEY}\shell\open\command" "" '"${GAME}" --open "%1"'

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Baker"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "@VERSION@"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${GAME},0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "@PUBLISHER@"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
  !insertmacro RemoveFiles
  Delete "$INSTDIR\LICENSES.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Baker.lnk"
  DeleteRegKey HKCU "${LINK_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
