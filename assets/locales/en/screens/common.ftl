cage-panel-no-cage = { $cell } is in no cage.
cage-panel-sumless = Cage of { $size }
cage-panel-no-sum = It has no sum, but its digits differ.
cage-panel-title = Cage { $sum } in { $size }
cage-panel-nothing-fits = No combination fits.
cage-panel-must = Must have
cage-panel-never = Never
cage-panel-ruled-out = Ruled out:
cage-panel-struck = (struck out)
rule-of-total = Rule of { $total }
cage-panel-leftovers =
    { $count } { $is_inside ->
        [yes] { PLURAL($count, "innie", "innies") }
       *[no] { PLURAL($count, "outie", "outies") }
    }

dialog-note = Note

sidebar-strong = strong: at least one end is true
sidebar-strong-short = one must be true
sidebar-weak = weak: at most one end is true
sidebar-weak-short = not both true
sidebar-summed = a sum decides one end from the other
sidebar-summed-short = tied by a sum
sidebar-case = Case
sidebar-about = About: { $name }

viewer-notation = In forum notation:
viewer-grid-and-step = pencil-mark grid and the step
viewer-grid = pencil-mark grid

keys-place = Place a digit
keys-erase = Erase
keys-notes = Notes: digits become pencil marks
keys-candidates = Show or hide all candidates
keys-undo = Undo
keys-hint = A hint; again for more
keys-check = Check for mistakes
keys-back = Back; from a game, to the menu
keys-learn = Look up a technique
keys-palette = Find any command by name
keys-quit = Quit. Every move is saved
keys-type = Type a digit, or a cage's sum
keys-own = Mark a digit as yours, or as printed
keys-layer = Switch between digits and cages
keys-lift = Move without growing the cage
keys-rules = Add a variant's rules
keys-go-on = Go on, and then play
keys-mark = A pencil mark, in any mode
keys-corner-mark = A corner mark, in any mode
keys-title = Help
keys-move = Move, or click a cell
keys-every-key = Every key

palette-prompt = Command:
palette-not-here = not here
palette-no-match = No command matches.
palette-not-offered = That command does nothing on this screen.
palette-id = In settings, this is "{ $id }".

picker-with = With { $rules }
picker-empty = Nothing here yet.

rule-panel-jigsaw = jigsaw
rule-panel-windoku = windoku
rule-panel-mix = variant mix
rule-panel-filled = It is filled.
rule-panel-broken = Its digits break it.
rule-panel-needs = Needs
rule-panel-can-take = Can take
rule-panel-nothing-fits = Nothing fits.
rule-panel-open = { $count } { PLURAL($count, "cell", "cells") } to fill.
rule-panel-one-digit = one digit fits
