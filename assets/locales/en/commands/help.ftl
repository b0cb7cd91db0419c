## --help. An option is `help-<command>-<option>`, or `help-<option>` if it means the same in every command.

help-ninefold = A Sudoku and killer Sudoku tutor for the terminal
help-puzzle = The puzzle to play
help-json = Print one JSON object for each puzzle
help-jobs = Threads to work with [default: one for each core]
help-inputs = Files, pictures, puzzles or links [default: standard input]
help-check = Say whether the filled cells break a rule (also on 4x4 and 16x16 boards)
help-solve = Print the solution
help-hint = Explain the easiest next step
help-explain = Explain every step to the end
help-rate = Print the rating, the level and the hardest technique
help-convert = Write puzzles in another format
help-cage = List the combinations of a killer cage
help-generate = Make new puzzles
help-techniques = List the techniques and their ids
help-completions = Print a completion script for a shell
help-completions-shell = The shell
help-man = Print the manual page
help-hint-technique = Look for this technique alone
help-hint-all = Show every conclusion within reach
help-hint-plan = Show the run of steps to the next digit that is least work to read
help-full = Give every line of a proof that is too long to read, in place of its outline
help-explain-plan = Go from digit to digit, leaving out the steps that lead nowhere
help-explain-to = Write a document in place of text
help-explain-output = The file for that document [default: standard output]
help-convert-to = The format to write
help-cage-sum = What the cage adds up to
help-cage-size = How many cells it has; without this, every size is listed
help-cage-exclude = Digits that it cannot hold, such as 14
help-cage-include = Digits that it must hold
help-generate-level = How hard they are
help-generate-technique = A technique that they need, with nothing harder before or after it
help-generate-at-step = Play each puzzle up to the step that needs the technique
help-generate-killer = Make killers
help-generate-variant = Make a variant
help-generate-size = The side of the grid [default: 9]
help-generate-count = How many to make
help-generate-seed = The same seed gives the same puzzles [default: random]
help-generate-fresh = Never fall back on bundled puzzles in disguise
help-generate-to = The format to write [default: line, or json for what a line cannot hold]
help-per-page = Puzzles on a page [default: as many as there are, up to 4]
help-paper = The size of the paper [default: a4]
help-marks = Print the player's notes if there are any, or else the candidates
help-solutions = Add pages of solutions
help-output = The file to write [default: standard output]
help-lang = The language, such as pt [default: yours on a terminal, or else English]
help-printing = Printing, with --to pdf or --to svg

help-examples =
    Examples:
      ninefold                           Resume your game, or open the menu
      ninefold today.txt                 Play a puzzle from a file
      ninefold generate | ninefold -     Play a new puzzle
      ninefold hint today.txt            Explain the next step
      ninefold rate --json many.txt      Rate a collection
      ninefold cage 10 2 --exclude 14    List a cage's combinations
      ninefold generate --count 4 --to pdf -o four.pdf
                                         Make a page to print

    An INPUT or PUZZLE is a path, the puzzle's own text or link, or - for standard input.
    A file may be a photo, a screenshot or a PDF.
    Exit status: 0 done; 1 the answer is no for some puzzle; 2 unreadable input or a wrong call.

## What stands for a value

value-input = INPUT
value-puzzle = PUZZLE
value-file = FILE
value-format = FORMAT
value-digits = DIGITS
value-name = NAME
value-level = LEVEL
value-paper = PAPER
value-sum = SUM
value-size = SIZE
value-code = CODE

## The words that the library clap adds to help. The English must be exactly what it writes.

clap-usage = Usage:
clap-commands = Commands:
clap-arguments = Arguments:
clap-options = Options:
clap-any-options = [OPTIONS]
clap-command = [COMMAND]
clap-help-command = Print this message or the help of the given subcommand(s)
clap-long-help = Print help (see a summary with '-h')
clap-short-help = Print help (see more with '--help')
clap-help = Print help
clap-version = Print version
clap-default = [default:
clap-values = [possible values:
clap-value-list = Possible values:
