order-killer-variant = Ninefold makes killers only on a plain 9x9 grid
order-anti-king = no 4x4 grid keeps the anti-king rule
order-too-easy = no { $level } puzzle needs { $id }, which rates { $rating }
order-puzzle = puzzle
order-killer = killer
order-of-kind = { $kind } { $noun }
order-level = of level { $level }
order-technique = that needs { $id }
