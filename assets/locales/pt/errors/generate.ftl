order-killer-variant = o Ninefold só cria killers em uma grade 9x9 comum
order-anti-king = nenhuma grade 4x4 respeita a regra antirrei
order-too-easy = nenhum sudoku de nível { $level } precisa de { $id }, cuja dificuldade é { $rating }
order-puzzle = sudoku
order-killer = killer
order-of-kind = { $noun } { $kind }
order-level = de nível { $level }
order-technique = que precise de { $id }
