files-replace = { $name } já existe. Substituir?
files-open = Abrir um sudoku, jogo ou imagem
files-save = Salvar o jogo
files-export = Exportar como { $format }
files-name = Nome:
files-up = subir
files-no-match = Nenhum nome aqui corresponde. { $key } tenta usar o texto como caminho.

play-classic-easy = únicos nos blocos
play-classic-medium = todos os únicos, apontadores
play-classic-hard = pares, peixes e asas
play-classic-expert = cadeias
play-killer-easy = gaiolas pequenas, internas simples
play-killer-medium = a regra do 45
play-killer-hard = gaiolas ocultas
play-killer-expert = gaiola contra gaiola
play-extreme = suposições
play-daily = Sudoku do dia
play-killer-note = gaiolas com somas
play-variants-note = 4x4, irregular, termômetro e mais
play-other-rules = Outras regras
open-classic = Digitar um clássico
open-classic-note = do seu jornal
open-killer = Digitar um killer
open-killer-note = gaiola por gaiola
open-file = Abrir um arquivo
open-file-note = foto, PDF ou texto
open-paste = Colar
open-paste-note = captura de tela, sudoku ou link
export-page = Uma página para imprimir
export-walkthrough = Um passo a passo com figuras
export-title = Exportar como

menu-play = Jogar
menu-play-note = um novo sudoku
menu-open = Abrir ou digitar
menu-open-note = um sudoku seu
menu-learn = Aprender
menu-learn-note = curso, treino, referência
menu-library = Biblioteca
menu-library-note = seus jogos e coleções
menu-typing = digitando um sudoku
menu-progress = { PLURAL($empty, "falta", "faltam") } { $empty }, { $time }
menu-continue = Continuar
menu-continue-course = Continuar o curso
menu-tagline = um professor de sudoku

printing-switch =
    { $is_on ->
        [yes] sim
       *[no] não
    }
printing-save = Salvar o arquivo
printing-format = Formato
printing-paper = Papel
printing-paper-name =
    { $paper ->
        [a4] A4
       *[letter] Carta
    }
printing-layout = Sudokus por página
printing-progress = Seu progresso
printing-marks = Marcas
printing-solutions = Soluções
printing-extent =
    { $pages } { PLURAL($pages, "página", "páginas") }{ $more ->
        [0] {""}
       *[other] , e { $more } de soluções
    }
printing-about-save = Depois abra o arquivo em qualquer visualizador e imprima.
printing-about-format = Um SVG pode ser editado, e mostra títulos em qualquer alfabeto.
printing-about-paper = Carta é o tamanho comum na América do Norte.
printing-about-layout = Quatro por página dá mais ou menos o tamanho do jornal.
printing-about-progress = Sem ele, o sudoku é impresso como era no início.
printing-about-marks = As suas anotações, se houver, ou então os candidatos.
printing-about-solutions = Em páginas próprias, no fim, seis por página.
printing-title-one = Imprimir o sudoku
printing-title = Imprimir { $count } sudokus
printing-working = Desenhando as páginas

setting-language = Idioma
setting-language-auto = o do sistema
setting-theme = Tema
setting-theme-auto = o do terminal
setting-theme-dark = escuro
setting-theme-light = claro
setting-theme-color-blind = para daltônicos
setting-theme-monochrome = monocromático
setting-board = Grade
setting-board-auto = pixels, se possível
setting-board-pixels = pixels
setting-board-characters = caracteres
setting-ascii = Só ASCII
setting-large-digits = Dígitos grandes, se couberem
setting-twins = Destacar os dígitos iguais ao do cursor
setting-marks = Candidatos em jogos novos
setting-marks-by-puzzle = nos clássicos difíceis
setting-marks-always = sempre
setting-marks-never = nunca
setting-checking = Avisar ao digitar
setting-checking-off = nada
setting-checking-conflicts = conflitos
setting-checking-solution = também dígitos errados
setting-cage-panel = O painel da gaiola mostra
setting-cage-combinations = combinações
setting-cage-sums = também internas e externas
setting-cage-everything = também os totais delas
setting-timer = Relógio
setting-mouse = Mouse
setting-screen-reader = Leitor de tela: descrever cada célula
setting-keyboard = Teclado
setting-keyboard-auto = detectado pelas teclas
setting-hints = As dicas mostram
setting-hints-planned = o caminho até um dígito
setting-hints-easiest = o passo mais fácil
setting-uniqueness = As dicas podem supor solução única
setting-off = não
setting-on = sim
setting-file = As teclas, e as técnicas a omitir das dicas, ficam em

waiting-failed = O Ninefold não conseguiu criar { $order } agora. Tente de novo, ou faça o treino dessa técnica.
waiting-reading = Lendo
waiting-making = Criando o seu sudoku
waiting-all-solved = Você resolveu todos os sudokus de { $name }
waiting-writing = Escrevendo o passo a passo
waiting-page = Lendo a página { $page } de { $count }

welcome-new = Estou começando
welcome-new-note = aprender as regras
welcome-basics = Sei o básico
welcome-basics-note = um teste rápido mede o seu nível
welcome-experienced = Tenho experiência
welcome-experienced-note = ir para o menu
welcome-stuck = Travei em um sudoku
welcome-stuck-note = digitar ou abrir
welcome-title = Boas-vindas ao Ninefold
welcome-question = Quanto você sabe de sudoku?
welcome-language = usar o Ninefold em português
