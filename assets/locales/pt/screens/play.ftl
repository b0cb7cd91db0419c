count-marks = { $count } { PLURAL($count, "marca", "marcas") }
count-candidates = { $count } { PLURAL($count, "candidato", "candidatos") }
cage-tool-select = Vá até uma gaiola, ou selecione até { $most } células para somar.
cage-tool-total = { $total } em { $size }
cage-tool-hidden = Gaiola oculta { $sum }, { $size }
cage-tool-type-total = Digite um total para ver as combinações.
cage-tool-may-repeat = Estas células podem repetir um dígito. As formas com repetição não são listadas.
cage-tool-removed = Removi { $marks }.
cage-tool-would-remove = O que resta removeria { $marks }.

game-error-first = Antes de tudo, { $error }. { $key } oferece voltar atrás.
game-no-mark = Não há marca { $digit } para colorir aqui.
game-given = { $cells } tem um dígito inicial. Para alterar o próprio sudoku, tecle { $key }.
game-select-first = Primeiro selecione as células em questão, com { $key } em cada uma.
game-no-cages = A regra do { $total } é para sudokus com gaiolas.
game-why-given = { $cell } tem um dígito inicial. Vá até uma célula sua e pergunte de novo.
game-mark-refused = A marca { $digit } não cabe aí: { $why }.
game-all-shown = Todos os candidatos já estão à mostra. { $key } troca para as suas anotações.
game-no-undo = Nada para desfazer.
game-no-redo = Nada para refazer.
game-restarted = Recomeçado. { $key } traz o seu jogo de volta.
game-no-guess = Você não supôs nada. { $key } supõe um dígito.
game-flaw = Nenhum dígito errado, mas { $flaw }.
game-no-mistake = Nenhum dígito errado até agora.
game-no-singles = Não há únicos agora.
game-singles = Coloquei { $count } { PLURAL($count, "único", "únicos") }.
game-position = a posição, no formato { $format }
game-candidates-on = Com candidatos, também em jogos novos. Para riscar um: { $notes }, depois o dígito.
game-candidates-off = Sem candidatos, também em jogos novos. { $notes } anota; { $fill } anota todos os da célula.
game-filled = só células vazias recebem marcas
game-sees = { $cell } vê o { $digit } de { $holder }
game-barred = o sudoku não permite { $digit } em { $cell }
game-wrong-digits = { PLURAL($cells, "Dígito errado", "Dígitos errados") } em { $cells }.

paused = Em pausa
paused-note = O relógio está parado.
finish-no-hints = sem dicas
finish-time = Você terminou em { $time } ({ $hints }).
finish-to-learn = Para aprender a seguir: { $unit }.
finish-solved = Resolvido!
finish-helped = Você teve ajuda na maior parte, então a unidade vai propor outro sudoku.
finish-next = A seguir vem { $unit }.
finish-completes = Isso conclui { $unit }.
finish-unread-rule = O Ninefold não sabe conferir a regra própria do autor, então confira você.
finish-peeked = Você tinha visto dígitos que ainda faltavam, então o tempo não vale como recorde.
finish-record = É o seu melhor tempo neste nível.
finish-best = O seu melhor tempo neste nível é { $time }.

game-digits-unsolvable = Estes dígitos não deixam solução. { $key } ajuda a achar o erro.
game-unsolvable = Este sudoku não tem solução.
game-unsolvable-because = Sem solução: { $cause }.
game-find-slip = { $key } acha o engano.
game-own-right = Os seus dígitos estão certos até aqui. { $key } dá o próximo passo.
game-own-one-wrong = Um dos seus dígitos está errado. { $key } mostra qual.
game-own-wrong = { $wrong } dos seus dígitos estão errados. { $key } mostra quais.
game-unit-goal = Este sudoku precisa de { $name }, e de nada que venha depois.
game-digit-first = Dígito primeiro: { $key } ou um clique põe um { $digit } na célula.
game-digit-first-marks = Dígito primeiro: { $digit }.
game-corner-marks = Marcas de canto dizem: este dígito fica em uma destas células do bloco.
game-conflicts = Conflito: { $conflict }. Há { PLURAL($others, "outro", "outros") }.
game-selected = Seleção: { $what }.

panel-stuck = Travou? A tecla { $key } dá um empurrão.
panel-too-small = Nem todas as pistas cabem
panel-rules = Regras
panel-suggestion = { $claim }?
panel-here = Aqui: { $drawn }.
panel-notes = ANOTAR
panel-corners = CANTOS
panel-minutes = { $minutes } min

hint-conflict-first = Primeiro corrija o conflito: { $conflict }.
hint-none-several = Não resta nenhum passo simples, e o sudoku tem várias soluções.
hint-none-effort = A busca não achou nenhum passo dentro do limite de esforço.
hint-none-allowed = A busca não achou nenhum passo entre as técnicas que as suas configurações permitem.
hint-open-cells = As { $count } células em que as soluções diferem estão destacadas.
hint-title = Dica
hint-none = Sem dica
hint-unread-rule = O próximo passo precisa da regra própria do autor, que o Ninefold não sabe ler.
hint-suggestion = Parece que { $claim }. { $key } adota isso.
hint-name-rule = Se os desenhos seguem uma regra comum, { $key } deixa você dizer qual.
hint-reveal = { $key } copia { $cell } da solução do autor, sem explicação.
hint-revealed = A solução do autor tem { $digit }.
hint-improper = Este sudoku tem várias soluções, então a lógica não consegue terminá-lo.

meanings-adopted = Agora as dicas consideram que { $claim }.
meanings-unchecked = Não dá para conferir isso. Se estiver errado, as dicas também estarão.
meanings-question = { THE($noun) } são…
meanings-title = Os desenhos
meanings-none = Nenhum tem a forma de uma pista que o Ninefold conheça.

mistake-digits = os seus dígitos em { $wrong } estão errados
mistake-title = Antes, um erro
mistake-rewind = { $key } volta { $moves } { PLURAL($moves, "jogada", "jogadas") }, até logo antes dele.
mistake-take-out = { $key } tira só o que está errado.
mistake-rewound = Voltei { $moves } { PLURAL($moves, "jogada", "jogadas") }.

pad-notes = Anotar
pad-erase = Apagar
pad-undo = Desfazer
pad-hint = Dica
# At most six letters and figures.
pad-left = { PLURAL($count, "falta", "faltam") } { $count }
pad-label = faltam

plan-no-other = Não achei outro caminho até um dígito. No jogo, { $key } lista todos os passos.
plan-warning = Cuidado: { $warning }.
plan-progress =
    { $is_whole ->
        [yes] passo { $number } de { $count }
       *[no] passo { $number } de { $count } ou mais
    }
plan-nudge = empurrão
plan-whole = A dica é essa. { $key } a aplica.
count-steps = { $count } { PLURAL($count, "passo", "passos") }
plan-onward = { $key } dá o { $progress }.
plan-place-and-remove = coloque { $placed }, com { $removed } a menos
plan-removed = { $removed } a menos
plan-applied = aplicado
plan-one-step = Um passo até um dígito.
plan-toward = { $progress } rumo a um dígito.
plan-long = É longa: { $key } pula para o fim.

rules-checked = O que o Ninefold confere
rules-unread = Ele não sabe ler todas as regras. Conflitos e dicas seguem só estas.
rules-as-read = Como o Ninefold as entende
rules-jigsaw = Cada linha e cada coluna tem todos os dígitos, uma vez cada.
rules-classic = Cada linha, coluna e bloco tem todos os dígitos, uma vez cada.
rules-said = Você disse que { $claim }.
rules-name-drawings = { $key } deixa você dizer o que significam os desenhos do autor.

solution-incomplete = A busca não chegou ao fim dentro do limite de esforço.
solution-singles = Bastam únicos para terminar o sudoku.
solution-summary = { $work } além dos únicos. { $name } (*) destrava o sudoku.

steps-title = Todos os passos
steps-filter = Só:
steps-none = A busca não achou nenhum passo.
steps-no-match = Nenhum passo encontrado.
steps-all = tudo
steps-filter-help = Digite um dígito, uma célula como r4c7, ou parte do nome de uma técnica.
steps-finishes = Depois, bastam únicos para terminar.
steps-no-digit = Ainda não libera nenhum dígito.
steps-unlocks = Libera { $count } { PLURAL($count, "dígito", "dígitos") }.
