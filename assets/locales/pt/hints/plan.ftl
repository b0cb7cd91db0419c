listing-using = { $location }, usando { $cells }

location-on = em { $clue }
location-from = a partir de { $cell }
location-in = em { $place }

opens-next = Isso abre caminho para: { $name } { $location }.
opens-later = Isso ajuda em um passo mais adiante: { $name } { $location }.
opens-finished = Isso completa o sudoku.
opens-singles-finish = Daqui em diante, bastam únicos para terminar.
opens-no-single = Ainda não sai nenhum único daí.
opens-one-single = Depois, um único dá mais um dígito.
opens-singles = Depois, os únicos dão mais { $gained } dígitos.

recall-noted = Você anotou { $noted }, então { $denials }.
recall-sums = { PLURAL($count, "Pela soma", "Pelas somas") }, { $limits }.

scan-hard = É difícil acompanhar este passo sem marcas. <focus cue>As marcas que ele usa</focus> foram desenhadas para você.
scan-where = Onde { $house } pode ter um { $digit }?

walkthrough-toward = Rumo a { $cell } = { $digit }
walkthrough-toward-digit = Rumo a um dígito
walkthrough-crux = É este que destrava o sudoku.
walkthrough-step = { $goal }: passo { $number } de { $count }.
walkthrough-single = Único { $number } de { $count }.
