files-replace = { $name } exists already. Replace it?
files-open = Open a puzzle, game or picture
files-save = Save the game
files-export = Export as { $format }
files-name = Name:
files-up = up
files-no-match = No name here matches. { $key } tries it as a path.

play-classic-easy = singles in boxes
play-classic-medium = all singles, some pointing
play-classic-hard = pairs, fish and wings
play-classic-expert = chains
play-killer-easy = small cages, plain innies
play-killer-medium = the rule of 45
play-killer-hard = hidden cages
play-killer-expert = cages against cages
play-extreme = forcing
play-daily = Today's puzzle
play-killer-note = cages with sums
play-variants-note = 4x4, jigsaw, thermo and more
play-other-rules = Other rules
open-classic = Type in a classic
open-classic-note = from your newspaper
open-killer = Type in a killer
open-killer-note = cage by cage
open-file = Open a file
open-file-note = a photo, a PDF or text
open-paste = Paste
open-paste-note = a screenshot, puzzle or link
export-page = A page to print
export-walkthrough = A walkthrough with pictures
export-title = Export as

menu-play = Play
menu-play-note = a new puzzle
menu-open = Open or type in
menu-open-note = a puzzle of your own
menu-learn = Learn
menu-learn-note = course, practice, reference
menu-library = Library
menu-library-note = your games and collections
menu-typing = typing in a puzzle
menu-progress = { $empty } to go, { $time }
menu-continue = Continue
menu-continue-course = Continue the course
menu-tagline = a Sudoku tutor

printing-switch =
    { $is_on ->
        [yes] yes
       *[no] no
    }
printing-save = Save the file
printing-format = Format
printing-paper = Paper
printing-paper-name =
    { $paper ->
        [a4] A4
       *[letter] Letter
    }
printing-layout = Puzzles a page
printing-progress = Your progress
printing-marks = Marks
printing-solutions = Solutions
printing-extent =
    { $pages } { PLURAL($pages, "page", "pages") }{ $more ->
        [0] {""}
       *[other] , and { $more } of solutions
    }
printing-about-save = Then open the file in any viewer, and print it.
printing-about-format = An SVG can be edited, and shows titles in any script.
printing-about-paper = Letter is the usual size in North America.
printing-about-layout = Four a page is about the size of a newspaper's.
printing-about-progress = Without it, the puzzle is printed as it began.
printing-about-marks = Your notes if you have any, or else the candidates.
printing-about-solutions = On pages of their own at the end, six to a page.
printing-title-one = Print the puzzle
printing-title = Print { $count } puzzles
printing-working = Drawing the pages

setting-language = Language
setting-language-auto = as the system
setting-theme = Theme
setting-theme-auto = as the terminal
setting-theme-dark = dark
setting-theme-light = light
setting-theme-color-blind = color-blind
setting-theme-monochrome = monochrome
setting-board = Board
setting-board-auto = pixels where they work
setting-board-pixels = pixels
setting-board-characters = characters
setting-ascii = ASCII only
setting-large-digits = Large digits where they fit
setting-twins = Light the twins of the cursor's digit
setting-marks = Candidates in new games
setting-marks-by-puzzle = in hard classics
setting-marks-always = always
setting-marks-never = never
setting-checking = Flag as you type
setting-checking-off = nothing
setting-checking-conflicts = conflicts
setting-checking-solution = wrong digits too
setting-cage-panel = The cage panel tells
setting-cage-combinations = combinations
setting-cage-sums = innies and outies too
setting-cage-everything = their totals too
setting-timer = Timer
setting-mouse = Mouse
setting-screen-reader = Screen reader: say each cell in words
setting-keyboard = Keyboard
setting-keyboard-auto = told by its keys
setting-hints = Hints show
setting-hints-planned = the way to a digit
setting-hints-easiest = the easiest step
setting-uniqueness = Hints may assume one solution
setting-off = off
setting-on = on
setting-file = Keys, and techniques to leave out of hints, are set in

waiting-failed = Ninefold could not make { $order } just now. Try again, or try its drill.
waiting-reading = Reading
waiting-making = Making your puzzle
waiting-all-solved = You have solved every puzzle of { $name }
waiting-writing = Writing the walkthrough
waiting-page = Reading page { $page } of { $count }

welcome-new = I am new to it
welcome-new-note = start with the rules
welcome-basics = I know the basics
welcome-basics-note = a short test finds your level
welcome-experienced = I am experienced
welcome-experienced-note = go to the menu
welcome-stuck = I am stuck on a puzzle
welcome-stuck-note = type it in, or open it
welcome-title = Welcome to Ninefold
welcome-question = How well do you know Sudoku?
welcome-language = use Ninefold in English
