# Without the unfinished games of the other scenes.
XDG_DATA_HOME=$scratch/fresh XDG_CONFIG_HOME=$scratch/fresh launch
shot launcher
