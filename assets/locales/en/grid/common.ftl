digit-range = { $first } to { $last }
number-range = { $first } to { $last }
io-not-found = no such file or directory
io-permission-denied = permission denied
io-is-a-directory = is a directory
io-not-a-directory = not a directory
io-storage-full = no space left on device
io-read-only = read-only file system

cue-blue = blue
cue-red = red
cue-green = green
cue-yellow = yellow
cue-purple = purple
cue-cyan = cyan
cue-orange = orange

digit-in-cell = { $digit } in { $cell }

a-digit = { A($digit) }

house-falling = the falling diagonal
house-rising = the rising diagonal
house-numbered = { $noun } { $numbers }

cue-sign = marked { $sign }
cue-gray = gray
cue-brown = brown
cue-pink = pink
