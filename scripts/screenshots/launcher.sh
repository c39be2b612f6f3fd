launch
shot launcher
