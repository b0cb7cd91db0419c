store-set-aside = { $error }. The damaged file is kept as { $new_name }
store-collection-gone = That collection is no longer in the library
store-holds-puzzles = it holds puzzles, which would be lost; choose another name
store-locked = it is open in another window

progress-not-saved = your progress could not be saved in { $folder }: { $reason }
