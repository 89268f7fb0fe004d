; electron-builder's NSIS installer registers no protocol by itself.
!macro customInstall
  WriteRegStr SHCTX "Software\Classes\hale" "" "URL:hale"
  WriteRegStr SHCTX "Software\Classes\hale" "URL Protocol" ""
  ; After "--", nothing in a link can pass for one of Chromium's switches.
  WriteRegStr SHCTX "Software\Classes\hale\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" -- "%1"'
!macroend

!macro customUnInstall
  DeleteRegKey SHCTX "Software\Classes\hale"
!macroend
