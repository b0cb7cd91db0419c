clipboard-unreachable = Não dá para acessar a área de transferência daqui. Salve a imagem em um arquivo e abra-o.
clipboard-no-picture = Não há imagem na área de transferência.
clipboard-name = a área de transferência
pasted-title = Colado

job-failed = uma busca falhou

field-action = uma ação como "undo" ou "digit-5" (a busca de comandos lista todas)
keymap-pick-houses = { $row }, { $column } e { $block } escolhem a linha, a coluna e o bloco do cursor.
keymap-no-key = (sem tecla)

assistant-needs-terminal = o assistente precisa de um terminal; para ver só o texto, use um comando como `ninefold solve` (veja `ninefold --help`)
assistant-dumb-terminal = o assistente precisa de um terminal que mova o cursor, e TERM é dumb; os comandos funcionam aqui (veja `ninefold --help`)
assistant-not-saved = não foi possível salvar o jogo: { $reason }
assistant-no-setup = não foi possível preparar o terminal
assistant-stopped = o assistente teve de parar

streak = { $days } { PLURAL($days, "dia seguido", "dias seguidos") }
weekday-1 = segunda
weekday-2 = terça
weekday-3 = quarta
weekday-4 = quinta
weekday-5 = sexta
weekday-6 = sábado
weekday-7 = domingo
month-1 = janeiro
month-2 = fevereiro
month-3 = março
month-4 = abril
month-5 = maio
month-6 = junho
month-7 = julho
month-8 = agosto
month-9 = setembro
month-10 = outubro
month-11 = novembro
month-12 = dezembro
date-with-weekday = { $weekday }, { $day } de { $month }
date-with-year = { $day } de { $month } de { $year }

opening-no-puzzle = não há sudoku
opening-unread = Não foi possível ler { $count } { PLURAL($count, "sudoku", "sudokus") }. O primeiro: { $first }

keys-azerty = { $key } foi entendido como { $digit }, como no AZERTY. { $settings } configura o teclado.

leaving-unsaved =
    Não foi possível salvar o jogo: { $reason }.
    Descartá-lo? Ou cancele, e salve-o em outro lugar com { $key }.
leaving-kept = O que estava aberto ficou na biblioteca.
leaving-begun = Você já tinha começado este sudoku, então aqui está aquele jogo. { $key } recomeça.

app-open-pasted =
    O texto colado contém um sudoku. Abrir?
    Se houver um jogo em andamento, ele fica na biblioteca.
app-pasted-text = o texto colado
app-collection-stays = Ela continua na biblioteca: { $reason }.
app-history-damaged = Parte do histórico deste jogo estava danificada, então não dá para desfazer essas jogadas. A grade está intacta.

window-too-small = O Ninefold precisa de { $least_width }×{ $least_height }. Esta janela tem { $width }×{ $height }.
window-not-saved = Não foi salvo: { $reason }. { $key } salva em outro lugar.

writing-failed = Não foi possível salvar { $name }: { $reason }. Nada foi alterado.
writing-saved-but = { $name } foi salvo, mas { $warning }.
writing-saved = { $name } foi salvo.
writing-and-colors = { $warning }, além das suas cores
writing-without-colors = sem as suas cores

games-copy = Este jogo também está aberto em outra janela. Aqui você joga uma cópia dele.
games-further = Você já tinha avançado mais neste sudoku, então aqui está aquele jogo.
games-stays = O jogo continua na lista: { $reason }.

message-no-such-digit = Uma grade { $size } só tem os dígitos de 1 a { $highest }.
message-copied = Pedi ao terminal que copiasse { $what }.

preferences-defaults =
    { $error }.
    As configurações padrão estão em uso.
preferences-not-saved = Alterado por enquanto, mas não salvo: { $error }.

status-no-solution-because = Este sudoku não tem solução: { $cause }.
status-no-solution = Este sudoku não tem solução. Se ele foi digitado, procure um engano.
status-several = Este sudoku tem várias soluções, e a lógica não pode terminá-lo. Falta algum dígito inicial ou gaiola?
status-given-up = A busca atingiu o limite de esforço antes de contar as soluções deste sudoku.
status-unread-rule = O Ninefold não sabe ler uma das regras deste sudoku, então não conhece a solução.
status-pending = Ainda estou calculando a solução. Tente de novo em um instante.
status-label-given-up = Difícil de contar
status-label-unread-rule = Regra do autor
status-label-none = Sem solução
status-label-several = Várias soluções
status-label-pending = Avaliando…

session-corner-warning = as suas marcas de canto para o { $digit } em { $house } deixam de fora a célula dele

input-failed = não foi possível ler o teclado: { $error }

field-color = uma cor como "#ffd479"

pane-highlight = Destacar qual dígito?
pane-color = Colorir qual candidato?
pane-why-not = Por que { $cell } não pode ser… qual dígito?
pane-hold = Colocar qual dígito? Depois escolha as células.
