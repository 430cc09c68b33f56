; Lists Wayfork under "Open with". It never sets an extension's default, which may be another
; program's: .story is also Articulate Storyline's.

!macro offerFor EXTENSION
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "Wayfork.Story" ""
!macroend

!macro withdrawFrom EXTENSION
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "Wayfork.Story"
!macroend

!macro forEachExtension ACTION
  !insertmacro ${ACTION} story
  !insertmacro ${ACTION} twee
  !insertmacro ${ACTION} tw
  !insertmacro ${ACTION} ink
  ; Tells Explorer that associations have changed.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\Wayfork.Story" "" "Wayfork story"
  WriteRegStr SHELL_CONTEXT "Software\Classes\Wayfork.Story\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHELL_CONTEXT "Software\Classes\Wayfork.Story\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro forEachExtension offerFor
!macroend

!macro customUnInstall
  DeleteRegKey SHELL_CONTEXT "Software\Classes\Wayfork.Story"
  !insertmacro forEachExtension withdrawFrom
!macroend
