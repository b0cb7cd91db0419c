html-solution = A solução
html-partial = Até onde foi possível
html-title = { $title }: passo a passo
html-titles = { $count } { PLURAL($count, "sudoku", "sudokus") } passo a passo
by-author = Por { $author }
html-puzzle = O sudoku
html-out-of-effort = A busca atingiu o limite de esforço antes do fim.
html-solved = O sudoku já está resolvido.
html-singles = Bastam únicos para resolvê-lo.
html-summary = Além dos únicos, { PLURAL($count, "é necessário", "são necessários") } { $count } { PLURAL($count, "passo", "passos") }. O passo { $number } ({ $name }) destrava o sudoku.
html-key-cell = r2c3 é a célula da linha 2 e da coluna 3.
html-key-colors = As palavras têm a cor daquilo que indicam na figura.
html-key-removed = Um candidato riscado, em um círculo vermelho, é removido.
html-key-marks = Uma célula com mais de { SPELL($most) } candidatos só os mostra quando eles importam.
html-solid = contínua
html-key-strong = Um elo forte: se uma ponta é falsa, a outra é verdadeira.
html-dashed = tracejada
html-key-weak = Um elo fraco: se uma ponta é verdadeira, a outra é falsa.
html-dotted = pontilhada
html-key-summed = Uma soma decide uma ponta a partir da outra.
count-singles = { $count } { PLURAL($count, "único", "únicos") }

legend-lettered-cages = Gaiolas com a mesma letra minúscula são uma só.
legend-sukaku = Cada célula recebe um dos seus dígitos pequenos.
legend-diagonal = em uma diagonal marcada
legend-gray-line = ao longo de uma linha cinza
legend-shaded = em uma região sombreada
legend-capitals = entre células com a mesma maiúscula
legend-course =
    { $has_circle ->
        [yes] { $clue } parte do círculo { $circle } e passa por { $cells }.
       *[no] { $clue } passa por { $cells }.
    }

print-no-answer = nenhuma resposta foi impressa para "{ $title }": { $why }
print-findings = gaiolas ocultas e combinações riscadas não são impressas
print-font = a fonte do PDF não tem caracteres de { $changed }, que o svg consegue mostrar
print-killer = Sudoku Killer
print-sudoku = Sudoku

count-puzzles = { $count } { PLURAL($count, "sudoku", "sudokus") }

n-of-count = { $number } de { $count }
print-solution = Solução
print-not-solved = Não resolvido
