answer-valid = válido
answer-invalid = inválido: { $conflicts }
answer-unknown = desconhecido
answer-gave-up = (no mínimo: a busca desistiu)

diagnosis-no-solution = o sudoku não tem solução: { $diagnosis }
diagnosis-says = o texto dele diz: "{ $text }"
diagnosis-drawings = ele tem desenhos, e não diz o que significam
diagnosis-other-solution = as regras que foram lidas não levam à solução que ele declara
diagnosis-unread-rule = o sudoku tem uma regra que o Ninefold não sabe ler; { $evidence }
diagnosis-own-digits = Se alguns destes dígitos são seus, o erro deve estar entre eles. Escreva um + antes de cada um, como em 5+3..7, e pergunte de novo.

usage-puzzle-first = escreva { $puzzle } depois do nome do comando
usage-json-and-html = escolha entre --json e --to html
usage-print-flag = { $flag } precisa de --to pdf ou --to svg
usage-pdf-to-terminal = um terminal não mostra PDF; acrescente --output sudokus.pdf
usage-output-is-input = não é possível gravar { $file }: é uma das entradas; escolha outro nome

generate-gave-up = desisti depois de { $made } de { $wanted } sudokus: nenhuma das últimas { $tries } tentativas deu { $order }
generate-progress = { $made } de { $wanted } criados em { $tried } tentativas
generate-loose = não foi possível criar { $order } sem nada mais difícil; daqui em diante, podem vir passos mais difíceis depois dele

hint-several = o sudoku tem várias soluções, então a lógica não consegue terminá-lo
hint-solved = o sudoku já está resolvido
hint-no-step = nenhum passo encontrado
hint-no-end-reached = a busca atingiu o limite de esforço antes do fim
hint-solved-in = resolvido em { $count } { PLURAL($count, "passo", "passos") }
hint-no-digit-reached = a busca atingiu o limite de esforço antes de chegar a um dígito
hint-sure-rules = o sudoku tem uma regra que o Ninefold não sabe ler, então os passos só vão até onde as regras conhecidas permitem

input-page = { $name }, página { $page }
standard-input = entrada padrão
the-argument = o argumento

output-not-written = não foi possível gravar { $name }: { $error }
output-failed = não foi possível gravar a saída: { $error }

print-marks-reminder = as marcas só são impressas com --marks

cage-query-none =
    nenhuma combinação soma { $sum }{ $count ->
        [0] {""}
       *[other] {" "}em { $count } { PLURAL($count, "célula", "células") }
    }{ $could_be_made ->
        [yes] {" "}com esses dígitos incluídos e excluídos
       *[no] {""}
    }

hint-full-flag = --full mostra a prova inteira.

walkthrough-leaves-single = Isso deixa um único.
walkthrough-by-singles = Resolvido só com únicos.
walkthrough-solved = Resolvido em { $count } { PLURAL($count, "passo", "passos") }, fora os únicos. O passo { $number } ({ $name }) destrava o sudoku.
walkthrough-singles = { PLURAL($count, "Único", "Únicos") }

usage-see-help = { $mistake }; veja `ninefold --help`
usage-unknown = não existe aqui a opção ou o argumento '{ $argument }'
usage-no-command = não existe o comando '{ $word }'
usage-no-value = '{ $argument }' precisa de um valor
usage-other-value = '{ $argument }' não aceita '{ $value }', só um destes: { $values }
usage-bad-value = '{ $argument }' não aceita '{ $value }'
usage-missing = falta '{ $argument }'
usage-repeated = '{ $argument }' aparece mais de uma vez
usage-conflict = '{ $argument }' não pode ser usado com '{ $other }'
usage-wrong = não foi possível entender os argumentos

format-ron = O arquivo do próprio Ninefold
format-json = Um objeto JSON
format-line = 81 caracteres
format-grid = Nove linhas
format-marks = A grade de marcas dos fóruns
format-sdk = SadMan e SudoCue
format-killer = O código 3x3::k: dos fóruns
format-sudokupad = Um link do SudokuPad
format-pdf = Páginas para imprimir
format-svg = As mesmas páginas em uma só imagem
format-html = Uma página da web, com uma figura para cada passo
usage-digits = eram esperados dígitos de 1 a 9, como 14
usage-languages = era esperado { $codes }

batch-progress = { $count } { PLURAL($count, "sudoku pronto", "sudokus prontos") }
