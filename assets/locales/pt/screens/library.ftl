starter-set = Para começar

browser-solved = { $solved } de { $all } resolvidos
browser-filter = Filtro:
browser-to-check = a conferir
browser-improper = inválido
browser-no-match = Nenhum sudoku encontrado.
browser-rating = { $done } de { $all } avaliados até agora.
browser-filter-help = Um número, um título, um nível como difícil, ou novo, iniciado, resolvido, pendente.
browser-not-kept = Não foi possível guardá-la na biblioteca: { $reason }.

listing-in-order = em ordem
listing-easiest = mais fáceis primeiro
listing-hardest = mais difíceis primeiro
listing-new = novo
listing-started = iniciado
listing-solved = resolvido
listing-unsolved = pendente

library-counts = { $unfinished } em andamento, { $finished } { PLURAL($finished, "concluído", "concluídos") }
library-remove = Tirar esta coleção da biblioteca? Os jogos dela ficam.
library-collections = Suas coleções
library-bundled = Sudokus incluídos
library-starter-note = um para cada lição básica
library-games = Seus jogos
library-finished = Concluídos em { $day }
library-forget = Tirar este jogo da lista?
library-typing = em digitação
library-to-go = { PLURAL($count, "falta", "faltam") } { $count }
library-unfinished = Em andamento, de { $day }
library-new-puzzle = Novo sudoku
library-untitled = { $kind } { $level }
