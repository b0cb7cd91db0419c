starter-set = Starter set

browser-solved = { $solved } of { $all } solved
browser-filter = Filter:
browser-to-check = to check
browser-improper = improper
browser-no-match = No puzzle matches.
browser-rating = Rated { $done } of { $all } so far.
browser-filter-help = A number, a title, a level such as hard, or new, started, solved, unsolved.
browser-not-kept = It could not be kept in the library: { $reason }.

listing-in-order = in order
listing-easiest = easiest first
listing-hardest = hardest first
listing-new = new
listing-started = started
listing-solved = solved
listing-unsolved = unsolved

library-counts = { $unfinished } unfinished, { $finished } finished
library-remove = Take this collection out of the library? Its games stay.
library-collections = Your collections
library-bundled = Bundled puzzles
library-starter-note = one for each basic lesson
library-games = Your games
library-finished = Finished on { $day }
library-forget = Take this game off the list?
library-typing = being typed
library-to-go = { $count } to go
library-unfinished = Unfinished, from { $day }
library-new-puzzle = New puzzle
library-untitled = { $level } { $kind }
