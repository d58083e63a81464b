<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
  <context>
    <name>Baker</name>
    <message>
      <source>#{deal}</source>
      <translation>#{deal}</translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) can move at once</source>
      <translation>
        <numerusform>É possível mover %n carta de uma vez</numerusform>
        <numerusform>É possível mover %n cartas de uma vez</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more game(s) under way</source>
      <translation>
        <numerusform>Mais %n partida em andamento</numerusform>
        <numerusform>Mais %n partidas em andamento</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more warm-up(s), and you have a rating.</source>
      <translation>
        <numerusform>Mais %n aquecimento e você terá uma pontuação.</numerusform>
        <numerusform>Mais %n aquecimentos e você terá uma pontuação.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s)</source>
      <translation>
        <numerusform>%n jogada</numerusform>
        <numerusform>%n jogadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) in {time}</source>
      <translation>
        <numerusform>%n jogada em {time}</numerusform>
        <numerusform>%n jogadas em {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) left</source>
      <translation>
        <numerusform>Resta %n jogada</numerusform>
        <numerusform>Restam %n jogadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the best known is {fewest}</source>
      <translation>
        <numerusform>%n jogada, e a melhor marca conhecida é {fewest}</numerusform>
        <numerusform>%n jogadas, e a melhor marca conhecida é {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the fewest is {fewest}</source>
      <translation>
        <numerusform>%n jogada, e o mínimo é {fewest}</numerusform>
        <numerusform>%n jogadas, e o mínimo é {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), counting those home, in {time}</source>
      <translation>
        <numerusform>%n jogada, contando as idas à base, em {time}</numerusform>
        <numerusform>%n jogadas, contando as idas à base, em {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) where you went wrong</source>
      <translation>
        <numerusform>%n posição em que você errou</numerusform>
        <numerusform>%n posições em que você errou</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) that you missed</source>
      <translation>
        <numerusform>%n problema que você errou</numerusform>
        <numerusform>%n problemas que você errou</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) to retry</source>
      <translation>
        <numerusform>%n problema para tentar de novo</numerusform>
        <numerusform>%n problemas para tentar de novo</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n estrela</numerusform>
        <numerusform>%n estrelas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), with help</source>
      <translation>
        <numerusform>%n estrela, com ajuda</numerusform>
        <numerusform>%n estrelas, com ajuda</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), {unaided} without help</source>
      <translation>
        <numerusform>%n estrela, {unaided} sem ajuda</numerusform>
        <numerusform>%n estrelas, {unaided} sem ajuda</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row</source>
      <translation>
        <numerusform>%n vitória seguida</numerusform>
        <numerusform>%n vitórias seguidas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row: your longest streak</source>
      <translation>
        <numerusform>%n vitória seguida: sua melhor série</numerusform>
        <numerusform>%n vitórias seguidas: sua melhor série</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About Baker</source>
      <translation>&amp;Sobre o Baker</translation>
    </message>
    <message>
      <source>&amp;Back to That Game</source>
      <translation>&amp;Voltar àquela partida</translation>
    </message>
    <message>
      <source>&amp;Cards and Table</source>
      <translation>&amp;Cartas e mesa</translation>
    </message>
    <message>
      <source>&amp;Cells</source>
      <translation>&amp;Células</translation>
    </message>
    <message>
      <source>&amp;Check: Can It Still Be Won?</source>
      <translation>&amp;Verificar: tem solução?</translation>
    </message>
    <message>
      <source>&amp;Choose a Game</source>
      <translation>&amp;Escolher um jogo</translation>
    </message>
    <message>
      <source>&amp;Double-tap sends a card home</source>
      <translation>Toque &amp;duplo leva a carta à base</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Editar</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Exportar…</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>&amp;Tela cheia</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>J&amp;ogo</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <comment>a menu</comment>
      <translation>&amp;Jogo</translation>
    </message>
    <message>
      <source>&amp;Give Up</source>
      <translation>&amp;Desistir</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>Aj&amp;uda</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Dica</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Como jogar</translation>
    </message>
    <message>
      <source>&amp;Keep</source>
      <translation>&amp;Manter</translation>
    </message>
    <message>
      <source>&amp;Keep Playing</source>
      <translation>&amp;Continuar jogando</translation>
    </message>
    <message>
      <source>&amp;Larger Text</source>
      <translation>&amp;Aumentar o texto</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>&amp;Aprender</translation>
    </message>
    <message>
      <source>&amp;Make It {card}</source>
      <translation>&amp;Trocar por {card}</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <comment>a setting</comment>
      <translation>S&amp;em som</translation>
    </message>
    <message>
      <source>&amp;New Deal</source>
      <translation>&amp;Nova distribuição</translation>
    </message>
    <message>
      <source>&amp;Next Column</source>
      <translation>&amp;Próxima coluna</translation>
    </message>
    <message>
      <source>&amp;Next Row</source>
      <translation>&amp;Próxima fileira</translation>
    </message>
    <message>
      <source>&amp;Not Now</source>
      <translation>&amp;Agora não</translation>
    </message>
    <message>
      <source>&amp;Nudge: Which Card to Aim For</source>
      <translation>&amp;Pista: que carta buscar</translation>
    </message>
    <message>
      <source>&amp;Number</source>
      <translation>&amp;Número</translation>
    </message>
    <message>
      <source>&amp;Open a File…</source>
      <translation>&amp;Abrir um arquivo…</translation>
    </message>
    <message>
      <source>&amp;Paste Board, Moves or Link</source>
      <translation>&amp;Colar tabuleiro, jogadas ou link</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Jogar</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <comment>a page of settings</comment>
      <translation>&amp;Jogo</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>Pr&amp;ogresso</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>Sa&amp;ir</translation>
    </message>
    <message>
      <source>&amp;Quit Anyway</source>
      <translation>&amp;Sair mesmo assim</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Refazer</translation>
    </message>
    <message>
      <source>&amp;Reset</source>
      <translation>&amp;Zerar</translation>
    </message>
    <message>
      <source>&amp;Reset…</source>
      <translation>&amp;Zerar…</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>&amp;Reiniciar</translation>
    </message>
    <message>
      <source>&amp;Share…</source>
      <translation>Com&amp;partilhar…</translation>
    </message>
    <message>
      <source>&amp;Show Baker in</source>
      <translation>&amp;Mostrar o Baker em</translation>
    </message>
    <message>
      <source>&amp;Show Solution</source>
      <translation>&amp;Mostrar solução</translation>
    </message>
    <message>
      <source>&amp;Show the Hint</source>
      <translation>&amp;Mostrar a dica</translation>
    </message>
    <message>
      <source>&amp;Stay</source>
      <translation>&amp;Ficar</translation>
    </message>
    <message>
      <source>&amp;Study</source>
      <translation>&amp;Estudar</translation>
    </message>
    <message>
      <source>&amp;Study This Game</source>
      <translation>&amp;Estudar esta partida</translation>
    </message>
    <message>
      <source>&amp;Take It Off</source>
      <translation>&amp;Retirar</translation>
    </message>
    <message>
      <source>&amp;Tap a card to move it</source>
      <translation>&amp;Tocar na carta para movê-la</translation>
    </message>
    <message>
      <source>&amp;Tour</source>
      <translation>&amp;Trilha</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Desfazer</translation>
    </message>
    <message>
      <source>&amp;Undo Reset</source>
      <translation>&amp;Restaurar</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>E&amp;xibir</translation>
    </message>
    <message>
      <source>&amp;Volume</source>
      <translation>V&amp;olume</translation>
    </message>
    <message>
      <source>&amp;Winnable deals only</source>
      <translation>Só distribuições com &amp;solução</translation>
    </message>
    <message>
      <source>'{word}' in '{remark}' may be a move. Put moves on a line of their own, or start the remark with #</source>
      <translation>'{word}', em '{remark}', pode ser uma jogada. Coloque as jogadas em uma linha separada ou comece o comentário com #</translation>
    </message>
    <message>
      <source>'{word}' is not a card</source>
      <translation>'{word}' não é uma carta</translation>
    </message>
    <message>
      <source>'{word}' is not a deal number. Deals run from 1 to {last}</source>
      <translation>'{word}' não é um número de distribuição. Os números vão de 1 a {last}</translation>
    </message>
    <message>
      <source>'{word}' is not a link such as baker://freecell?deal=617</source>
      <translation>'{word}' não é um link como baker://freecell?deal=617</translation>
    </message>
    <message>
      <source>'{word}' is not a move such as 7H&gt;8S</source>
      <translation>'{word}' não é uma jogada como 7H&gt;8S</translation>
    </message>
    <message>
      <source>'{word}' is not a number of cells</source>
      <translation>'{word}' não é um número de células</translation>
    </message>
    <message>
      <source>'{word}' is not a rule for empty columns. The rules are {fills}</source>
      <translation>'{word}' não é uma regra para colunas vazias. As regras são {fills}</translation>
    </message>
    <message numerus="yes">
      <source>+%n move(s)</source>
      <translation>
        <numerusform>+%n jogada</numerusform>
        <numerusform>+%n jogadas</numerusform>
      </translation>
    </message>
    <message>
      <source>10 of {suit}</source>
      <translation>10 de {suit}|o=o [10 de {suit}]|O=O [10 de {suit}]|do=do [10 de {suit}]|no=no [10 de {suit}]</translation>
    </message>
    <message>
      <source>2 of {suit}</source>
      <translation>2 de {suit}|o=o [2 de {suit}]|O=O [2 de {suit}]|do=do [2 de {suit}]|no=no [2 de {suit}]</translation>
    </message>
    <message>
      <source>3 of {suit}</source>
      <translation>3 de {suit}|o=o [3 de {suit}]|O=O [3 de {suit}]|do=do [3 de {suit}]|no=no [3 de {suit}]</translation>
    </message>
    <message>
      <source>4 of {suit}</source>
      <translation>4 de {suit}|o=o [4 de {suit}]|O=O [4 de {suit}]|do=do [4 de {suit}]|no=no [4 de {suit}]</translation>
    </message>
    <message>
      <source>5 of {suit}</source>
      <translation>5 de {suit}|o=o [5 de {suit}]|O=O [5 de {suit}]|do=do [5 de {suit}]|no=no [5 de {suit}]</translation>
    </message>
    <message>
      <source>6 of {suit}</source>
      <translation>6 de {suit}|o=o [6 de {suit}]|O=O [6 de {suit}]|do=do [6 de {suit}]|no=no [6 de {suit}]</translation>
    </message>
    <message>
      <source>7 of {suit}</source>
      <translation>7 de {suit}|o=o [7 de {suit}]|O=O [7 de {suit}]|do=do [7 de {suit}]|no=no [7 de {suit}]</translation>
    </message>
    <message>
      <source>8 of {suit}</source>
      <translation>8 de {suit}|o=o [8 de {suit}]|O=O [8 de {suit}]|do=do [8 de {suit}]|no=no [8 de {suit}]</translation>
    </message>
    <message>
      <source>9 of {suit}</source>
      <translation>9 de {suit}|o=o [9 de {suit}]|O=O [9 de {suit}]|do=do [9 de {suit}]|no=no [9 de {suit}]</translation>
    </message>
    <message>
      <source>A board in JSON must be well formed, and have lists of cards under 'tableau piles'</source>
      <translation>Um tabuleiro em JSON precisa estar bem formado e ter listas de cartas em 'tableau piles'</translation>
    </message>
    <message>
      <source>A card can lie on only one other. Find that one before you use a cell.</source>
      <translation>Cada carta só pode ficar sobre uma única outra. Encontre-a antes de usar uma célula.</translation>
    </message>
    <message>
      <source>A card goes home by itself as soon as it can, since nothing can need it then.</source>
      <translation>Uma carta vai sozinha para a base assim que pode, pois nenhuma outra precisa mais dela.</translation>
    </message>
    <message>
      <source>A card goes on any card one higher, whatever its colour.</source>
      <translation>Uma carta vai sobre qualquer outra de valor logo acima, seja qual for a cor.</translation>
    </message>
    <message>
      <source>A card goes on any card one higher. An emptied column stays closed.</source>
      <translation>Uma carta vai sobre qualquer outra de valor logo acima. Coluna esvaziada fica fechada.</translation>
    </message>
    <message>
      <source>A card goes on any uncovered card that is one higher: the {card} on any 8.</source>
      <translation>Uma carta vai sobre qualquer carta exposta de valor logo acima: {card:o} sobre qualquer 8.</translation>
    </message>
    <message>
      <source>A card goes on one a rank higher and of the other colour: the {card} on an 8 of Clubs or Spades.</source>
      <translation>Uma carta vai sobre outra de valor logo acima e da outra cor: {card:o} sobre um 8 de Paus ou de Espadas.</translation>
    </message>
    <message>
      <source>A card goes on one higher, of the other colour.</source>
      <translation>Uma carta vai sobre outra de valor logo acima e da outra cor.</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit.</source>
      <translation>Uma carta só vai sobre a carta logo acima, do mesmo naipe.</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit: the {card} on the {host}.</source>
      <translation>Uma carta só vai sobre a carta logo acima, do mesmo naipe: {card:o} sobre {host:o}.</translation>
    </message>
    <message>
      <source>A card that is home never comes back, so that choice can decide a game.</source>
      <translation>Uma carta na base nunca volta, então essa escolha pode decidir a partida.</translation>
    </message>
    <message>
      <source>A card that is home stays there</source>
      <translation>Uma carta que vai para a base fica lá</translation>
    </message>
    <message>
      <source>A card that lies on a lower one of its suit must move before that suit can finish.</source>
      <translation>Uma carta sobre outra mais baixa do mesmo naipe precisa sair dali para que o naipe se complete.</translation>
    </message>
    <message>
      <source>A cell holds only one card</source>
      <translation>Em uma célula só cabe uma carta</translation>
    </message>
    <message>
      <source>A cell is a place to park any one card.</source>
      <translation>Uma célula é um lugar para guardar uma só carta, qualquer uma.</translation>
    </message>
    <message>
      <source>A cell is only lent. When its card fits on a column, you can have the cell back.</source>
      <translation>A célula é só um empréstimo. Quando a carta dela encaixa em uma coluna, você pode liberá-la de novo.</translation>
    </message>
    <message>
      <source>A chart begins with your next win of a deal at the first attempt.</source>
      <translation>O gráfico começa na sua próxima vitória de primeira tentativa.</translation>
    </message>
    <message>
      <source>A close relative of Baker's Game, named for its eight cells.</source>
      <translation>Um parente próximo de Baker's Game. O nome vem das suas oito células.</translation>
    </message>
    <message>
      <source>A column that is emptied can never be filled again.</source>
      <translation>Uma coluna esvaziada nunca mais pode ser ocupada.</translation>
    </message>
    <message>
      <source>A custom board does not count in the statistics.</source>
      <translation>Um tabuleiro personalizado não conta nas estatísticas.</translation>
    </message>
    <message numerus="yes">
      <source>A daily streak of %n day(s)</source>
      <translation>
        <numerusform>Série diária de %n dia</numerusform>
        <numerusform>Série diária de %n dias</numerusform>
      </translation>
    </message>
    <message>
      <source>A few minutes, on the table</source>
      <translation>Alguns minutos, na mesa</translation>
    </message>
    <message>
      <source>A game counts from your first move. Giving it up for another deal is a loss, unless the deal could never be won. Restarting, switching games and quitting are free.</source>
      <translation>Uma partida conta a partir da sua primeira jogada. Desistir dela por outra distribuição é derrota, a menos que a distribuição não tenha solução. Reiniciar, trocar de jogo e sair não custam nada.</translation>
    </message>
    <message>
      <source>A guess. Look at the {card}.</source>
      <translation>É um palpite. Observe {card:o}.</translation>
    </message>
    <message>
      <source>A guess. Try to get the {card} home.</source>
      <translation>É um palpite. Tente levar {card:o} à base.</translation>
    </message>
    <message>
      <source>A guess. {move}: {reason}</source>
      <translation>É um palpite. {move}. {reason}</translation>
    </message>
    <message>
      <source>A harder one</source>
      <translation>Um mais difícil</translation>
    </message>
    <message>
      <source>A hint counts as help</source>
      <translation>Uma dica conta como ajuda</translation>
    </message>
    <message>
      <source>A later try</source>
      <translation>Outra tentativa</translation>
    </message>
    <message>
      <source>A move that only prepares</source>
      <translation>Uma jogada que só prepara</translation>
    </message>
    <message>
      <source>A much easier one</source>
      <translation>Um bem mais fácil</translation>
    </message>
    <message>
      <source>A much harder one</source>
      <translation>Um bem mais difícil</translation>
    </message>
    <message>
      <source>A new best time</source>
      <translation>Novo recorde de tempo</translation>
    </message>
    <message>
      <source>A new language takes effect when Baker next starts.</source>
      <translation>O novo idioma vale na próxima vez que o Baker abrir.</translation>
    </message>
    <message>
      <source>A new rating takes big steps, until Baker knows you better.</source>
      <translation>No começo, a pontuação dá grandes saltos, até o Baker conhecer você melhor.</translation>
    </message>
    <message>
      <source>A past day can be played, but it does not mend the streak.</source>
      <translation>Você pode jogar um dia passado, mas isso não recupera a série.</translation>
    </message>
    <message>
      <source>A past day's deal does not mend the streak.</source>
      <translation>O desafio de um dia passado não recupera a série.</translation>
    </message>
    <message>
      <source>A past game</source>
      <translation>Uma partida anterior</translation>
    </message>
    <message>
      <source>A perfect game!</source>
      <translation>Partida perfeita!</translation>
    </message>
    <message>
      <source>A picture's bright parts are dimmed, so that the cards and words stand out.</source>
      <translation>As partes claras da imagem são escurecidas para destacar as cartas e o texto.</translation>
    </message>
    <message>
      <source>A position from a real deal, and a goal to reach. Any way that reaches it passes.</source>
      <translation>Uma posição de uma distribuição real e um objetivo. Vale qualquer forma de alcançá-lo.</translation>
    </message>
    <message>
      <source>A puzzle that you miss waits here.</source>
      <translation>Os problemas que você errar ficam aqui.</translation>
    </message>
    <message>
      <source>A row that is emptied can never be filled again.</source>
      <translation>Uma fileira esvaziada nunca mais pode ser ocupada.</translation>
    </message>
    <message>
      <source>A row's outer card is the one farthest from the home piles. In a narrow window the rows hang down as columns, and it is the lowest one.</source>
      <translation>A carta da ponta de uma fileira é a mais distante das bases. Em uma janela estreita, as fileiras descem como colunas, e ela é a mais baixa.</translation>
    </message>
    <message>
      <source>A saved file</source>
      <translation>Um arquivo salvo</translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), the last {unaided} without help.</source>
      <translation>
        <numerusform>Série de %n dia; últimos dias sem ajuda: {unaided}.</numerusform>
        <numerusform>Série de %n dias; últimos dias sem ajuda: {unaided}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), with some help.</source>
      <translation>
        <numerusform>Série de %n dia, com alguma ajuda.</numerusform>
        <numerusform>Série de %n dias, com alguma ajuda.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), without help.</source>
      <translation>
        <numerusform>Série de %n dia, sem ajuda.</numerusform>
        <numerusform>Série de %n dias, sem ajuda.</numerusform>
      </translation>
    </message>
    <message>
      <source>A stricter relative of FreeCell.</source>
      <translation>Um parente mais rígido do FreeCell.</translation>
    </message>
    <message>
      <source>A traditional solitaire, named for its thirteen columns. It has no connection with Baker's Game.</source>
      <translation>Uma paciência tradicional. O nome, "dúzia de padeiro", vem das suas treze colunas. Não tem relação com Baker's Game.</translation>
    </message>
    <message>
      <source>A traditional solitaire. The home piles are the castle, and the rows besiege it.</source>
      <translation>Uma paciência tradicional. As bases são o castelo, e as fileiras o sitiam.</translation>
    </message>
    <message>
      <source>A traditional variant of Baker's Dozen.</source>
      <translation>Uma variante tradicional de Baker's Dozen.</translation>
    </message>
    <message>
      <source>A traditional variant of Beleaguered Castle.</source>
      <translation>Uma variante tradicional do Castelo Sitiado.</translation>
    </message>
    <message>
      <source>A variant of Baker's Dozen. Books and programs differ on its rules.</source>
      <translation>Uma variante de Baker's Dozen. Livros e programas divergem sobre suas regras.</translation>
    </message>
    <message>
      <source>A variant that lies between Baker's Dozen and Spanish Patience.</source>
      <translation>Uma variante que fica entre Baker's Dozen e a Paciência Espanhola.</translation>
    </message>
    <message>
      <source>A win counts as helped after a hint or a nudge, going back to a winnable position, the solution, Study, or being told that it is lost. Help stays with the deal, however often you play it. Undo is free.</source>
      <translation>A vitória é considerada com ajuda se você usou uma dica, uma pista, a solução ou o Estudo, se retrocedeu a uma posição com solução ou se foi informado de que a partida estava perdida. A ajuda fica ligada à distribuição, não importa quantas vezes você a jogue. Desfazer não custa nada.</translation>
    </message>
    <message numerus="yes">
      <source>A win in %n move(s) earns the third star.</source>
      <translation>
        <numerusform>Vencer em %n jogada dá a terceira estrela.</numerusform>
        <numerusform>Vencer em %n jogadas dá a terceira estrela.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A win in at most %n move(s) earns the second star.</source>
      <translation>
        <numerusform>Vencer em até %n jogada dá a segunda estrela.</numerusform>
        <numerusform>Vencer em até %n jogadas dá a segunda estrela.</numerusform>
      </translation>
    </message>
    <message>
      <source>A win of this deal will still count. It will be marked as helped, and set no record. Undo is always free. Baker says this only once.</source>
      <translation>Se você vencer esta distribuição, a vitória ainda conta, mas fica registrada como vitória com ajuda e não bate recordes. Desfazer nunca custa nada. O Baker só avisa uma vez.</translation>
    </message>
    <message>
      <source>A&amp;nimation</source>
      <translation>An&amp;imação</translation>
    </message>
    <message>
      <source>About {share} of the deals can be won.</source>
      <translation>Cerca de {share} das distribuições têm solução.</translation>
    </message>
    <message>
      <source>Above your rating</source>
      <translation>Acima da sua pontuação</translation>
    </message>
    <message>
      <source>Ace of {suit}</source>
      <translation>Ás de {suit}|o=o [Ás de {suit}]|O=O [Ás de {suit}]|do=do [Ás de {suit}]|no=no [Ás de {suit}]</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once all four cards one rank lower are home, since nothing can need it then.</source>
      <translation>Os Ases e os 2 vão sozinhos para a base. As outras cartas vão quando as quatro de valor logo abaixo já estão lá, pois então nenhuma carta precisa mais delas.</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once both cards one rank lower and of the other colour are home, since nothing can need it then.</source>
      <translation>Os Ases e os 2 vão sozinhos para a base. As outras cartas vão quando as duas de valor logo abaixo e da outra cor já estão lá, pois então nenhuma carta precisa mais delas.</translation>
    </message>
    <message>
      <source>After move {number}, {move}</source>
      <translation>Após a jogada {number}, {move}</translation>
    </message>
    <message>
      <source>After sending the {card} home</source>
      <translation>Após levar {card:o} à base</translation>
    </message>
    <message>
      <source>After the suggested move, {move}</source>
      <translation>Após a jogada sugerida, {move}</translation>
    </message>
    <message>
      <source>After trying to send the {card} home</source>
      <translation>Após testar levar {card:o} à base</translation>
    </message>
    <message>
      <source>After trying {move} as move {number}</source>
      <translation>Após testar {move} como jogada {number}</translation>
    </message>
    <message>
      <source>After {move}, the game cannot be won.</source>
      <translation>Após “{move}”, não é mais possível vencer.</translation>
    </message>
    <message>
      <source>After {move}, the puzzle cannot be solved.</source>
      <translation>Após “{move}”, não é possível resolver o problema.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Todos os jogos</translation>
    </message>
    <message>
      <source>Also there twice: {cards}</source>
      <translation>Outras cartas repetidas: {cards}</translation>
    </message>
    <message>
      <source>An &amp;empty column takes</source>
      <translation>Coluna &amp;vazia recebe</translation>
    </message>
    <message>
      <source>An easier deal: {level}</source>
      <translation>Uma mais fácil: {level}</translation>
    </message>
    <message>
      <source>An easier one</source>
      <translation>Um mais fácil</translation>
    </message>
    <message>
      <source>An empty column</source>
      <translation>Uma coluna vazia</translation>
    </message>
    <message>
      <source>An empty column cannot be filled</source>
      <translation>Uma coluna vazia não pode ser ocupada</translation>
    </message>
    <message>
      <source>An empty column is worth more than a cell: it takes any card, or several in order.</source>
      <translation>Uma coluna vazia vale mais que uma célula: recebe qualquer carta, ou várias em ordem.</translation>
    </message>
    <message>
      <source>An empty column takes any card, not only a King. While it stays empty, your runs can be twice as long. Put the {card} there to free the {nine}.</source>
      <translation>Uma coluna vazia recebe qualquer carta, não só um Rei. Enquanto ela fica vazia, você move sequências com o dobro do tamanho. Coloque {card:o} ali para liberar {nine:o}.</translation>
    </message>
    <message>
      <source>An empty row cannot be filled</source>
      <translation>Uma fileira vazia não pode ser ocupada</translation>
    </message>
    <message numerus="yes">
      <source>An example and %n puzzle(s)</source>
      <translation>
        <numerusform>Um exemplo e %n problema</numerusform>
        <numerusform>Um exemplo e %n problemas</numerusform>
      </translation>
    </message>
    <message>
      <source>Another Baker is open, and does not answer.</source>
      <translation>Outro Baker está aberto e não responde.</translation>
    </message>
    <message>
      <source>Another game</source>
      <translation>Outro jogo</translation>
    </message>
    <message>
      <source>Another puzzle</source>
      <translation>Outro problema</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Qualquer</translation>
    </message>
    <message>
      <source>Any card</source>
      <translation>Qualquer carta</translation>
    </message>
    <message>
      <source>Any card can start an empty column.</source>
      <translation>Qualquer carta pode ocupar uma coluna vazia.</translation>
    </message>
    <message>
      <source>Any card can start an empty row.</source>
      <translation>Qualquer carta pode ocupar uma fileira vazia.</translation>
    </message>
    <message>
      <source>Any position</source>
      <translation>Qualquer posição</translation>
    </message>
    <message>
      <source>Any win earns a star. One and a half times the fewest moves earns two, and the proved fewest three. Stars won with help are hollow. Three without help are a perfect game.</source>
      <translation>Toda vitória dá uma estrela. Com até uma vez e meia o mínimo de jogadas, são duas; com o mínimo comprovado, três. As estrelas ganhas com ajuda são vazadas. Três sem ajuda são uma partida perfeita.</translation>
    </message>
    <message>
      <source>Art Cabral wrote it for the Macintosh. The towers are its cells.</source>
      <translation>Art Cabral o escreveu para o Macintosh. As torres ("towers") são suas células.</translation>
    </message>
    <message>
      <source>As in Klondike, a card goes on one that is a rank higher and of the other colour. Put the {card} on the {host}.</source>
      <translation>Como no Klondike, uma carta vai sobre outra de valor logo acima e da outra cor. Coloque {card:o} sobre {host:o}.</translation>
    </message>
    <message>
      <source>As text, each by its card.</source>
      <translation>Como texto, indicando a carta de cada uma.</translation>
    </message>
    <message>
      <source>At the start</source>
      <translation>No início</translation>
    </message>
    <message>
      <source>At the table, the M key turns the sound off and on.</source>
      <translation>Na mesa, a tecla M desliga e liga o som.</translation>
    </message>
    <message>
      <source>Automatic moves</source>
      <translation>Jogadas automáticas</translation>
    </message>
    <message>
      <source>Average time</source>
      <translation>Tempo médio</translation>
    </message>
    <message>
      <source>Back</source>
      <comment>of a card</comment>
      <translation>Verso</translation>
    </message>
    <message>
      <source>Back at move {number}. From here the game can be won</source>
      <translation>De volta à jogada {number}. Daqui é possível vencer</translation>
    </message>
    <message>
      <source>Back at the start. Redo brings your moves back</source>
      <translation>De volta ao início. Refazer traz suas jogadas de volta</translation>
    </message>
    <message>
      <source>Back from home: {cards}</source>
      <translation>De volta da base: {cards}</translation>
    </message>
    <message>
      <source>Back to game</source>
      <translation>Voltar à partida</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>Voltar à mesa</translation>
    </message>
    <message>
      <source>Back to your game</source>
      <translation>Voltar à sua partida</translation>
    </message>
    <message>
      <source>Baker cannot keep a copy of your picture: {cause}</source>
      <translation>O Baker não consegue guardar uma cópia da sua imagem: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot keep your games in {folder}</source>
      <translation>O Baker não pode guardar suas partidas em {folder}</translation>
    </message>
    <message>
      <source>Baker cannot read which data folder you chose. Choose it again in Settings.</source>
      <translation>O Baker não consegue ler qual pasta de dados você escolheu. Escolha-a de novo em Opções.</translation>
    </message>
    <message>
      <source>Baker cannot read {name}: {cause}</source>
      <translation>O Baker não consegue ler {name}: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot remove its copy of your picture: {cause}</source>
      <translation>O Baker não consegue remover a cópia da sua imagem: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot save just now ({reason}). Play on: saving resumes when it can.</source>
      <translation>O Baker não consegue salvar agora ({reason}). Continue jogando: ele volta a salvar quando puder.</translation>
    </message>
    <message>
      <source>Baker could not find a useful move here</source>
      <translation>O Baker não encontrou uma jogada útil aqui</translation>
    </message>
    <message>
      <source>Baker could not make a puzzle of that mistake.</source>
      <translation>O Baker não conseguiu criar um problema a partir desse erro.</translation>
    </message>
    <message>
      <source>Baker could not work out whether this can be won</source>
      <translation>O Baker não conseguiu determinar se é possível vencer</translation>
    </message>
    <message>
      <source>Baker looks for {folder} each time it starts. Settings can choose another folder.</source>
      <translation>O Baker procura {folder} sempre que inicia. Em Opções, você pode escolher outra pasta.</translation>
    </message>
    <message>
      <source>Baker played this one, so it does not count as your win.</source>
      <translation>Quem jogou esta foi o Baker, então ela não conta como vitória sua.</translation>
    </message>
    <message>
      <source>Baker plays the game to its end, and that will not count as your win.</source>
      <translation>O Baker joga a partida até o fim, e isso não conta como vitória sua.</translation>
    </message>
    <message>
      <source>Baker ran into an unexpected error.</source>
      <translation>O Baker encontrou um erro inesperado.</translation>
    </message>
    <message>
      <source>Baker uses no network. Save the file first, and then drop it here.</source>
      <translation>O Baker não usa a rede. Salve o arquivo primeiro e depois solte-o aqui.</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>Baker's Dozen</translation>
    </message>
    <message>
      <source>Baker's Dozen made easier: any card fills an empty column.</source>
      <translation>Baker's Dozen mais fácil: qualquer carta ocupa uma coluna vazia.</translation>
    </message>
    <message>
      <source>Baker's Dozen made harder: ten longer columns, and two Aces already home.</source>
      <translation>Baker's Dozen mais difícil: dez colunas mais longas e dois Ases já na base.</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Baker's Game</translation>
    </message>
    <message>
      <source>Baker's copy of your picture is missing or damaged. You can choose the picture again under View, Cards and Table.</source>
      <translation>A cópia que o Baker guarda da sua imagem sumiu ou está danificada. Você pode escolher a imagem de novo em Exibir, Cartas e mesa.</translation>
    </message>
    <message>
      <source>Banknote</source>
      <translation>Cédula</translation>
    </message>
    <message>
      <source>Before move {number}</source>
      <translation>Antes da jogada {number}</translation>
    </message>
    <message>
      <source>Before sending the {card} home</source>
      <translation>Antes de levar {card:o} à base</translation>
    </message>
    <message>
      <source>Before you move, see where each of those cards could go.</source>
      <translation>Antes de jogar, veja para onde cada uma dessas cartas poderia ir.</translation>
    </message>
    <message>
      <source>Before you send a card home, ask whether a lower card still needs to lie on it.</source>
      <translation>Antes de levar uma carta à base, veja se outra mais baixa ainda precisa ficar sobre ela.</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>Castelo Sitiado</translation>
    </message>
    <message>
      <source>Beleaguered Castle made easier: cards that fit go home during the deal.</source>
      <translation>Castelo Sitiado mais fácil: as cartas que encaixam vão para a base durante a distribuição.</translation>
    </message>
    <message>
      <source>Beleaguered Castle made harder: the Aces must be dug out too.</source>
      <translation>Castelo Sitiado mais difícil: também é preciso desenterrar os Ases.</translation>
    </message>
    <message>
      <source>Below your rating</source>
      <translation>Abaixo da sua pontuação</translation>
    </message>
    <message>
      <source>Best known</source>
      <translation>Melhor marca</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Melhor série</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Melhor tempo</translation>
    </message>
    <message numerus="yes">
      <source>Better at move {number}: send %n card(s) home, then {move}. {reason}</source>
      <translation>
        <numerusform>Melhor na jogada {number}: levar %n carta à base e depois {move}. {reason}</numerusform>
        <numerusform>Melhor na jogada {number}: levar %n cartas à base e depois {move}. {reason}</numerusform>
      </translation>
    </message>
    <message>
      <source>Better at move {number}: send every card home.</source>
      <translation>Melhor na jogada {number}: levar todas as cartas às bases.</translation>
    </message>
    <message>
      <source>Better at move {number}: {card} home, then {move}. {reason}</source>
      <translation>Melhor na jogada {number}: {card} para a base e depois {move}. {reason}</translation>
    </message>
    <message>
      <source>Better at move {number}: {move}. {reason}</source>
      <translation>Melhor na jogada {number}: {move}. {reason}</translation>
    </message>
    <message>
      <source>Bold</source>
      <translation>Marcante</translation>
    </message>
    <message>
      <source>Bookmark</source>
      <translation>Marcar</translation>
    </message>
    <message>
      <source>Bookmarked</source>
      <translation>Com marcador</translation>
    </message>
    <message>
      <source>Bring a card back from a cell</source>
      <translation>Traga uma carta de volta da célula</translation>
    </message>
    <message>
      <source>Bring all 52 cards home: each home pile takes one suit, in order from Ace to King. A card that is home stays there.</source>
      <translation>Leve as 52 cartas às bases: cada base recebe um naipe, em ordem, do Ás ao Rei. A carta que vai para a base fica lá.</translation>
    </message>
    <message>
      <source>By level</source>
      <translation>Por nível</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
      <source>Calendar</source>
      <translation>Calendário</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <translation>Cartas e mesa</translation>
    </message>
    <message>
      <source>Cards and Table (V) has other decks, backs and tables, and a left-handed layout.</source>
      <translation>Em Cartas e mesa (V) há outros baralhos, versos e mesas, e uma disposição para canhotos.</translation>
    </message>
    <message>
      <source>Cards in order, called a run, move as one. Each free cell lets one more card come along.</source>
      <translation>Cartas em ordem formam uma sequência e se movem juntas. Cada célula livre permite levar mais uma carta.</translation>
    </message>
    <message>
      <source>Cards that lie on one another in order are a run, and move together. A run can be one card longer than the number of free cells.</source>
      <translation>Cartas empilhadas em ordem formam uma sequência e se movem juntas. Uma sequência pode ter uma carta a mais que o número de células livres.</translation>
    </message>
    <message>
      <source>Cell {number}</source>
      <translation>Célula {number}</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Células</translation>
    </message>
    <message>
      <source>Challenge {pips}</source>
      <comment>diamonds follow, from one to four</comment>
      <translation>Complexidade {pips}</translation>
    </message>
    <message>
      <source>Challenge: {step} of {steps}</source>
      <translation>Complexidade: {step} de {steps}</translation>
    </message>
    <message>
      <source>Check column {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>Confira a coluna {number}: em nenhuma distribuição deste jogo {card:o} pode ir parar ali.</translation>
    </message>
    <message>
      <source>Check row {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>Confira a fileira {number}: em nenhuma distribuição deste jogo {card:o} pode ir parar ali.</translation>
    </message>
    <message>
      <source>Check what a move covers</source>
      <translation>Veja o que a jogada cobre</translation>
    </message>
    <message>
      <source>Checking that the game can still be won…</source>
      <translation>Verificando se ainda é possível vencer…</translation>
    </message>
    <message>
      <source>Choose &amp;Folder…</source>
      <translation>Escolher &amp;pasta…</translation>
    </message>
    <message>
      <source>Choose Undo to go on with the lesson.</source>
      <translation>Escolha Desfazer para continuar a lição.</translation>
    </message>
    <message>
      <source>Choose a Folder for Your Games</source>
      <translation>Escolher uma pasta para suas partidas</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Escolher uma imagem</translation>
    </message>
    <message>
      <source>Choose another game, or how hard your deals are</source>
      <translation>Escolher outro jogo ou a dificuldade das suas distribuições</translation>
    </message>
    <message>
      <source>Choose another picture…</source>
      <translation>Escolher outra imagem…</translation>
    </message>
    <message>
      <source>Choose the place that hides least</source>
      <translation>Escolha o lugar que esconde menos</translation>
    </message>
    <message>
      <source>Choose the right place</source>
      <translation>Escolha o lugar certo</translation>
    </message>
    <message>
      <source>Circles</source>
      <translation>Círculos</translation>
    </message>
    <message>
      <source>Citadel</source>
      <translation>Cidadela</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>Vinho</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>Clássico</translation>
    </message>
    <message>
      <source>Clear the table</source>
      <translation>Limpar a mesa</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fechar</translation>
    </message>
    <message>
      <source>Clubs</source>
      <comment>in the name of a card</comment>
      <translation>Paus</translation>
    </message>
    <message>
      <source>Co&amp;ntrols</source>
      <translation>Co&amp;ntroles</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>Coluna {number}</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>Controles</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <source>Copied a link to this game, with its moves</source>
      <translation>Link desta partida copiado, com as jogadas</translation>
    </message>
    <message>
      <source>Copied the board</source>
      <translation>Tabuleiro copiado</translation>
    </message>
    <message>
      <source>Copied the moves</source>
      <translation>Jogadas copiadas</translation>
    </message>
    <message>
      <source>Copied your result</source>
      <translation>Resultado copiado</translation>
    </message>
    <message>
      <source>Copied {link}</source>
      <translation>Link copiado: {link}</translation>
    </message>
    <message>
      <source>Copy a link to this deal</source>
      <translation>Copiar um link para esta distribuição</translation>
    </message>
    <message>
      <source>Copy a link to this puzzle</source>
      <translation>Copiar um link para este problema</translation>
    </message>
    <message>
      <source>Copy a link with the moves</source>
      <translation>Copiar um link com as jogadas</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Copiar resultado</translation>
    </message>
    <message>
      <source>Copy the board</source>
      <translation>Copiar o tabuleiro</translation>
    </message>
    <message>
      <source>Copy the moves</source>
      <translation>Copiar as jogadas</translation>
    </message>
    <message>
      <source>Copy the moves in standard notation</source>
      <translation>Copiar as jogadas em notação padrão</translation>
    </message>
    <message>
      <source>Count what covers each Ace</source>
      <translation>Conte o que cobre cada Ás</translation>
    </message>
    <message>
      <source>Course and &amp;Puzzles</source>
      <translation>&amp;Curso e problemas</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>Personalizado</translation>
    </message>
    <message>
      <source>Daily</source>
      <comment>the daily deal</comment>
      <translation>Diário</translation>
    </message>
    <message>
      <source>Daily deal</source>
      <translation>Desafio diário</translation>
    </message>
    <message>
      <source>Daily streak</source>
      <translation>Série diária</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Escura</translation>
    </message>
    <message>
      <source>Data folder</source>
      <translation>Pasta de dados</translation>
    </message>
    <message>
      <source>Deal by Nu&amp;mber…</source>
      <translation>Distribuição por nú&amp;mero…</translation>
    </message>
    <message>
      <source>Deal by Number</source>
      <translation>Distribuição por número</translation>
    </message>
    <message>
      <source>Deal by number…</source>
      <translation>Distribuição por número…</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Nº da distribuição</translation>
    </message>
    <message>
      <source>Deal {place}</source>
      <translation>Distribuição {place}</translation>
    </message>
    <message>
      <source>Deal, as dealt</source>
      <translation>Início, carta a carta</translation>
    </message>
    <message>
      <source>Deals by their stars</source>
      <translation>Distribuições por estrelas</translation>
    </message>
    <message>
      <source>Deals run from 1 to {last}</source>
      <translation>Os números vão de 1 a {last}</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Baralho</translation>
    </message>
    <message>
      <source>Deep blue</source>
      <translation>Azul-escuro</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Detalhes</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <comment>in the name of a card</comment>
      <translation>Ouros</translation>
    </message>
    <message>
      <source>Digs towards the {card}, to put it on the {host}.</source>
      <translation>Abre caminho até {card:o}, que irá sobre {host:o}.</translation>
    </message>
    <message>
      <source>Digs towards the {host}, to put the {card} on it.</source>
      <translation>Abre caminho até {host:o}, para receber {card:o}.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Fechar</translation>
    </message>
    <message>
      <source>Do not hurry to empty a column</source>
      <translation>Não tenha pressa de esvaziar uma coluna</translation>
    </message>
    <message>
      <source>Double-tap a home pile, or press S, to send home every card that can go. That can lose the game, if one of them is still needed. One Undo brings them all back.</source>
      <translation>Toque duas vezes em uma base, ou pressione S, para levar às bases todas as cartas possíveis. Isso pode custar a partida, se alguma delas ainda for necessária. Basta Desfazer uma vez para trazer todas de volta.</translation>
    </message>
    <message>
      <source>Drag a card. The places where it can go light up.</source>
      <translation>Arraste uma carta. Os lugares para onde ela pode ir se acendem.</translation>
    </message>
    <message>
      <source>During the deal, a card that can go home goes there.</source>
      <translation>Durante a distribuição, a carta que pode ir para a base vai direto para lá.</translation>
    </message>
    <message>
      <source>Each King starts beneath the other cards of its column.</source>
      <translation>Cada Rei começa sob as outras cartas da sua coluna.</translation>
    </message>
    <message>
      <source>Each cell, beside the home piles, holds one card.</source>
      <translation>Cada célula, ao lado das bases, guarda uma carta.</translation>
    </message>
    <message>
      <source>Each dot is a deal won at the first attempt. A hollow one had help.</source>
      <translation>Cada ponto é uma distribuição vencida na primeira tentativa. Se for vazado, houve ajuda.</translation>
    </message>
    <message>
      <source>Each empty column, other than the one you move to, doubles that length.</source>
      <translation>Cada coluna vazia, exceto a de destino, dobra esse tamanho.</translation>
    </message>
    <message>
      <source>Each game has a tour of sixty deals, from easy to hard. Shift+T opens it.</source>
      <translation>Cada jogo tem uma trilha de sessenta distribuições, da mais fácil à mais difícil. Shift+T abre a trilha.</translation>
    </message>
    <message>
      <source>Each game that you finish will be here, with its stars.</source>
      <translation>Cada partida que você terminar aparecerá aqui, com suas estrelas.</translation>
    </message>
    <message>
      <source>Easier</source>
      <translation>Mais fácil</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>Eight Off</translation>
    </message>
    <message>
      <source>Empties a column.</source>
      <translation>Esvazia uma coluna.</translation>
    </message>
    <message>
      <source>Empties a row.</source>
      <translation>Esvazia uma fileira.</translation>
    </message>
    <message>
      <source>Empties its column for the {card}.</source>
      <translation>Esvazia a coluna para {card:o}.</translation>
    </message>
    <message>
      <source>Empties its row for the {card}.</source>
      <translation>Esvazia a fileira para {card:o}.</translation>
    </message>
    <message>
      <source>Empty a column</source>
      <translation>Esvazie uma coluna</translation>
    </message>
    <message>
      <source>Empty a column early, and try to get it back each time you use it. Columns without a King are the easiest to empty.</source>
      <translation>Esvazie uma coluna cedo e tente recuperá-la sempre que a usar. As colunas sem Rei são as mais fáceis de esvaziar.</translation>
    </message>
    <message>
      <source>Empty column {number}</source>
      <translation>Esvaziar a coluna {number}</translation>
    </message>
    <message>
      <source>Empty row {number}</source>
      <translation>Esvaziar a fileira {number}</translation>
    </message>
    <message>
      <source>Engraved</source>
      <translation>Gravura</translation>
    </message>
    <message>
      <source>Enter starts the next column.</source>
      <translation>Enter começa a próxima coluna.</translation>
    </message>
    <message>
      <source>Enter starts the next row.</source>
      <translation>Enter começa a próxima fileira.</translation>
    </message>
    <message>
      <source>Every card can go home.</source>
      <translation>Todas as cartas podem ir para as bases.</translation>
    </message>
    <message>
      <source>Every card is home, so there is nothing to play.</source>
      <translation>Todas as cartas estão nas bases, então não há o que jogar.</translation>
    </message>
    <message>
      <source>Every card is home.</source>
      <translation>Todas as cartas estão nas bases.</translation>
    </message>
    <message>
      <source>Every card is in place.</source>
      <translation>Todas as cartas estão no lugar.</translation>
    </message>
    <message>
      <source>Every card is in place. Check that the game is {game}.</source>
      <translation>Todas as cartas estão no lugar. Confira se o jogo é {game}.</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. Putting the {card} on the {host} empties a column.</source>
      <translation>Todas as células estão cheias, e {other:o} atrapalha. Colocar {card:o} sobre {host:o} esvazia uma coluna.</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. The {card} can come back onto the {host}.</source>
      <translation>Todas as células estão cheias, e {other:o} atrapalha. {card:O} pode voltar e ficar sobre {host:o}.</translation>
    </message>
    <message>
      <source>Every move to a cell would have lost.</source>
      <translation>Qualquer jogada para uma célula levaria à derrota.</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Extremo</translation>
    </message>
    <message>
      <source>Export Results</source>
      <translation>Exportar resultados</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rápida</translation>
    </message>
    <message>
      <source>Few deals can be won by these rules, and none was found. This one is unchecked</source>
      <translation>Poucas distribuições têm solução com estas regras, e nenhuma foi encontrada. Esta não foi verificada</translation>
    </message>
    <message>
      <source>Fewest</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Recorde de jogadas</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Concluído</translation>
    </message>
    <message>
      <source>For other solitaire programs.</source>
      <translation>Para outros programas de paciência.</translation>
    </message>
    <message>
      <source>ForeCell</source>
      <translation>ForeCell</translation>
    </message>
    <message>
      <source>Four colours</source>
      <translation>Quatro cores</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Uses Qt {qt} and PySide6 under the LGPL, version 3.</source>
      <translation>Software livre sob a licença MIT. Usa Qt {qt} e PySide6 sob a LGPL, versão 3.</translation>
    </message>
    <message>
      <source>Free the Aces and 2s early, and keep cells free. An empty column is worth more than a cell. Only eight of the first million deals cannot be won; 11982 is the first.</source>
      <translation>Libere cedo os Ases e os 2, e mantenha células livres. Uma coluna vazia vale mais que uma célula. No primeiro milhão de distribuições, só oito não têm solução; a 11982 é a primeira.</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>FreeCell</translation>
    </message>
    <message>
      <source>Frees a cell for the {card}.</source>
      <translation>Libera uma célula para {card:o}.</translation>
    </message>
    <message>
      <source>Frees a cell.</source>
      <translation>Libera uma célula.</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}, once that can take it.</source>
      <translation>Libera {card:o} para ir sobre {host:o}, quando for possível.</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}.</source>
      <translation>Libera {card:o} para ir sobre {host:o}.</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty column.</source>
      <translation>Libera {card:o} para ir a uma coluna vazia.</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty row.</source>
      <translation>Libera {card:o} para ir a uma fileira vazia.</translation>
    </message>
    <message>
      <source>From a game of yours, just before the move that lost it</source>
      <translation>De uma partida sua, logo antes da jogada perdedora</translation>
    </message>
    <message>
      <source>From card to card within a pile</source>
      <translation>De carta em carta dentro da pilha</translation>
    </message>
    <message>
      <source>From deal #{deal}, just before the move that lost it</source>
      <translation>Da distribuição #{deal}, logo antes da jogada perdedora</translation>
    </message>
    <message>
      <source>From here the game can be won. It was lost by {move}</source>
      <translation>Daqui é possível vencer. A jogada perdedora foi “{move}”</translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and no fewer.</source>
      <translation>
        <numerusform>Desde o início, é possível vencer esta distribuição em %n jogada, e não em menos.</numerusform>
        <numerusform>Desde o início, é possível vencer esta distribuição em %n jogadas, e não em menos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and perhaps fewer.</source>
      <translation>
        <numerusform>Desde o início, é possível vencer esta distribuição em %n jogada, e talvez em menos.</numerusform>
        <numerusform>Desde o início, é possível vencer esta distribuição em %n jogadas, e talvez em menos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it cannot be done in %n move(s).</source>
      <translation>
        <numerusform>Dali, não é possível conseguir em %n jogada.</numerusform>
        <numerusform>Dali, não é possível conseguir em %n jogadas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it takes %n more move(s), with only {left} left.</source>
      <translation>
        <numerusform>Dali é preciso mais %n jogada, e você só tem {left}.</numerusform>
        <numerusform>Dali são necessárias mais %n jogadas, e você só tem {left}.</numerusform>
      </translation>
    </message>
    <message>
      <source>From your next new deal, the level is: {level}</source>
      <translation>Nível a partir da próxima nova distribuição: {level}</translation>
    </message>
    <message>
      <source>G&amp;eneral</source>
      <translation>&amp;Geral</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jogo</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Jogos</translation>
    </message>
    <message>
      <source>Get each suit home to its pile, from Ace to King. {rule}</source>
      <translation>Leve cada naipe à sua base, do Ás ao Rei. {rule}</translation>
    </message>
    <message>
      <source>Get every card home: each suit to its own pile, from Ace up to King. All the cards are dealt, and nothing is hidden. Tap the {card}, or drag it there.</source>
      <translation>Leve todas as cartas às bases: cada naipe à sua, do Ás ao Rei. Todas são distribuídas, e nada fica escondido. Toque {card:no} ou arraste essa carta até a base.</translation>
    </message>
    <message>
      <source>Get the {card} home</source>
      <translation>Levar {card:o} à base</translation>
    </message>
    <message numerus="yes">
      <source>Get the {card} home in %n move(s), and keep the game winnable.</source>
      <translation>
        <numerusform>Leve {card:o} à base em %n jogada, sem perder a chance de vencer.</numerusform>
        <numerusform>Leve {card:o} à base em %n jogadas, sem perder a chance de vencer.</numerusform>
      </translation>
    </message>
    <message>
      <source>Get the {card} home, and keep the game winnable.</source>
      <translation>Leve {card:o} à base sem perder a chance de vencer.</translation>
    </message>
    <message>
      <source>Get the {card} home, and then the rest</source>
      <translation>Levar {card:o} à base, e depois o resto</translation>
    </message>
    <message>
      <source>Get the {card} out of its cell</source>
      <translation>Tirar {card:o} da célula</translation>
    </message>
    <message>
      <source>Getting better</source>
      <translation>Como melhorar</translation>
    </message>
    <message>
      <source>Give up the game that is waiting?</source>
      <translation>Desistir da partida que está à espera?</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Desistir da sua partida de {game}?</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Retroceder</translation>
    </message>
    <message>
      <source>Go back and win</source>
      <translation>Retroceder e vencer</translation>
    </message>
    <message>
      <source>Go back to a winnable position</source>
      <translation>Retroceder a uma posição com solução</translation>
    </message>
    <message>
      <source>Go back to where the game could be won</source>
      <translation>Retroceder até onde era possível vencer</translation>
    </message>
    <message>
      <source>Golden fans</source>
      <translation>Leques</translation>
    </message>
    <message>
      <source>Good Measure</source>
      <translation>Good Measure</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>Harder</source>
      <translation>Mais difícil</translation>
    </message>
    <message>
      <source>Hearts</source>
      <comment>in the name of a card</comment>
      <translation>Copas</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Ajuda</translation>
    </message>
    <message>
      <source>Help: {kinds}</source>
      <translation>Ajuda: {kinds}</translation>
    </message>
    <message>
      <source>Helps to empty its column for the {card}.</source>
      <translation>Ajuda a esvaziar a coluna para {card:o}.</translation>
    </message>
    <message>
      <source>Helps to empty its row for the {card}.</source>
      <translation>Ajuda a esvaziar a fileira para {card:o}.</translation>
    </message>
    <message>
      <source>Here is the end of another game. Cards in order make a run, which moves as one: one card, and one more for each free cell. Move the {card}, with the {other} on it, to the {host}.</source>
      <translation>Este é o final de outra partida. Cartas em ordem formam uma sequência, que se move inteira: uma carta, e mais uma por célula livre. Mova {card:o}, com {other:o} por cima, para {host:o}.</translation>
    </message>
    <message>
      <source>Here is the end of another game. Put the {card} on the {host}.</source>
      <translation>Este é o final de outra partida. Coloque {card:o} sobre {host:o}.</translation>
    </message>
    <message>
      <source>Here one card covers the {near}, and three cover the {far}.</source>
      <translation>Aqui, uma carta cobre {near:o} e três cobrem {far:o}.</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <source>Hint (H) shows a move with an arrow, and says why. An arrow with a question mark is a guess. A nudge (Shift+H) lights up only the card to aim for, and Check (C) says whether the game can still be won.</source>
      <translation>Dica (H) mostra uma jogada com uma seta e diz por quê. Uma seta com ponto de interrogação é um palpite. Uma pista (Shift+H) só acende a carta a buscar, e Verificar (C) diz se ainda é possível vencer.</translation>
    </message>
    <message>
      <source>Hint and Show me count as a miss.</source>
      <translation>Usar Dica ou “Mostre-me” conta como erro.</translation>
    </message>
    <message>
      <source>Hold a card back from home</source>
      <translation>Adie a ida de uma carta à base</translation>
    </message>
    <message>
      <source>Hold the right button on a card, or press a covered one for a moment, to see it whole and light up the cards that it could go on.</source>
      <translation>Segure o botão direito sobre uma carta, ou pressione por um instante uma carta coberta, para vê-la inteira e acender as cartas sobre as quais ela poderia ir.</translation>
    </message>
    <message>
      <source>Holding the {card}. It can go to: {targets}</source>
      <translation>Segurando {card:o}. Pode ir para: {targets}</translation>
    </message>
    <message>
      <source>Holding the {card}. It has nowhere to go</source>
      <translation>Segurando {card:o}. Não tem para onde ir</translation>
    </message>
    <message>
      <source>Home pile for Clubs</source>
      <translation>Base de Paus</translation>
    </message>
    <message>
      <source>Home pile for Diamonds</source>
      <translation>Base de Ouros</translation>
    </message>
    <message>
      <source>Home pile for Hearts</source>
      <translation>Base de Copas</translation>
    </message>
    <message>
      <source>Home pile for Spades</source>
      <translation>Base de Espadas</translation>
    </message>
    <message>
      <source>House Rules</source>
      <translation>Regras da casa</translation>
    </message>
    <message>
      <source>House Rules…</source>
      <translation>Regras da casa…</translation>
    </message>
    <message>
      <source>House rules…</source>
      <translation>Regras da casa…</translation>
    </message>
    <message>
      <source>How hard are your deals?</source>
      <translation>Qual dificuldade você quer?</translation>
    </message>
    <message>
      <source>How the cards are entered</source>
      <translation>Como as cartas são inseridas</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Como jogar</translation>
    </message>
    <message>
      <source>If Baker takes you back or shows you why, a win counts as helped. Undo and Restart are free.</source>
      <translation>Se o Baker retroceder por você ou mostrar o porquê, será uma vitória com ajuda. Desfazer e Reiniciar não custam nada.</translation>
    </message>
    <message>
      <source>If a card can go on another, leave the cell for a card that has nowhere else.</source>
      <translation>Se uma carta pode ir sobre outra, deixe a célula para uma que não tenha outro lugar.</translation>
    </message>
    <message>
      <source>In a cell the {card} cannot take the {guest}.</source>
      <translation>Em uma célula, {card:o} não pode receber {guest:o}.</translation>
    </message>
    <message>
      <source>In all</source>
      <translation>No total</translation>
    </message>
    <message>
      <source>Indigo linen</source>
      <translation>Linho índigo</translation>
    </message>
    <message>
      <source>It buries the {buried} under the {card}, which cannot go home before it.</source>
      <translation>A jogada enterra {buried:o} sob {card:o}, que não pode ir antes para a base.</translation>
    </message>
    <message>
      <source>It cannot be won in fewer moves.</source>
      <translation>Não é possível vencer em menos jogadas.</translation>
    </message>
    <message>
      <source>It is no gain: you have one place fewer to put a card.</source>
      <translation>Não é vantagem: você fica com um lugar a menos para pôr uma carta.</translation>
    </message>
    <message>
      <source>It is not known whether the game can still be won, so this counts neither way.</source>
      <translation>Não se sabe se ainda é possível vencer, então isto não conta nem a favor nem contra.</translation>
    </message>
    <message>
      <source>It is not known whether this can be won.</source>
      <translation>Não se sabe se é possível vencer.</translation>
    </message>
    <message>
      <source>It is not known whether this can still be solved.</source>
      <translation>Não se sabe se ainda é possível resolver.</translation>
    </message>
    <message>
      <source>It is not known which move lost it.</source>
      <translation>Não se sabe qual jogada causou a derrota.</translation>
    </message>
    <message>
      <source>It is not on the table, but you have begun it: {game}.</source>
      <translation>Ela não está na mesa, mas você já a começou: {game}.</translation>
    </message>
    <message>
      <source>It is using your games in {folder}. Close it, then start Baker again.</source>
      <translation>Ele está usando suas partidas em {folder}. Feche-o e abra o Baker de novo.</translation>
    </message>
    <message>
      <source>It lets twice as many cards move together.</source>
      <translation>Ela permite mover o dobro de cartas juntas.</translation>
    </message>
    <message>
      <source>It opens in Study, to step through.</source>
      <translation>Ela abre no Estudo, para ser vista passo a passo.</translation>
    </message>
    <message>
      <source>It parts the {card} from the {leader}. They could have moved together, in one move.</source>
      <translation>A jogada separa {card:o} {leader:do}. As duas cartas podiam ir juntas, em uma só jogada.</translation>
    </message>
    <message>
      <source>It stands in for {folder}, which is missing.</source>
      <translation>Ela substitui {folder}, que não foi encontrada.</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <translation>Ela contará como derrota.</translation>
    </message>
    <message>
      <source>Its moves were not kept.</source>
      <translation>As jogadas dela não foram guardadas.</translation>
    </message>
    <message>
      <source>Jack of {suit}</source>
      <translation>Valete de {suit}|o=o [Valete de {suit}]|O=O [Valete de {suit}]|do=do [Valete de {suit}]|no=no [Valete de {suit}]</translation>
    </message>
    <message>
      <source>KPatience decks</source>
      <translation>Baralhos do KPatience</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>Mantenha células livres</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>Teclado</translation>
    </message>
    <message>
      <source>King of {suit}</source>
      <translation>Rei de {suit}|o=o [Rei de {suit}]|O=O [Rei de {suit}]|do=do [Rei de {suit}]|no=no [Rei de {suit}]</translation>
    </message>
    <message>
      <source>King-only Baker's Game</source>
      <translation>Baker's Game só com Reis</translation>
    </message>
    <message>
      <source>Know the way out of a cell</source>
      <translation>Saiba como sair da célula</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Letras grandes</translation>
    </message>
    <message>
      <source>Lately you are further from the fewest moves. Harder deals can do that.</source>
      <translation>Ultimamente você está mais longe do mínimo de jogadas. Distribuições mais difíceis podem causar isso.</translation>
    </message>
    <message>
      <source>Le&amp;vel in {game}</source>
      <translation>&amp;Nível em {game}</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Aprender</translation>
    </message>
    <message>
      <source>Learn (L) has a short course, what you are good and weak at, the puzzles that you missed, and puzzles made from your own losing moves.</source>
      <translation>Aprender (L) tem um curso rápido, seus pontos fortes e fracos, os problemas que você errou e outros criados a partir das suas jogadas perdedoras.</translation>
    </message>
    <message>
      <source>Learn…</source>
      <translation>Aprender…</translation>
    </message>
    <message>
      <source>Left-handed layout</source>
      <translation>Disposição para canhotos</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Lição</translation>
    </message>
    <message>
      <source>Lesson: {game}</source>
      <translation>Lição: {game}</translation>
    </message>
    <message numerus="yes">
      <source>Lets the {card} go home in %n move(s).</source>
      <translation>
        <numerusform>Permite levar {card:o} à base em %n jogada.</numerusform>
        <numerusform>Permite levar {card:o} à base em %n jogadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lets the {card} go home.</source>
      <translation>Permite levar {card:o} à base.</translation>
    </message>
    <message>
      <source>Light up the cards of a rank. 0 is the 10</source>
      <translation>Acender as cartas de um valor. 0 é o 10</translation>
    </message>
    <message>
      <source>Like Baker's Dozen, but a King may move into an empty column.</source>
      <translation>Como Baker's Dozen, mas um Rei pode ir para uma coluna vazia.</translation>
    </message>
    <message>
      <source>Like Baker's Game, with eight cells. Only a King fills a column.</source>
      <translation>Como Baker's Game, com oito células. Só um Rei ocupa uma coluna vazia.</translation>
    </message>
    <message>
      <source>Like Baker's Game, with ten short columns that only a King fills.</source>
      <translation>Como Baker's Game, com dez colunas curtas que, vazias, só recebem um Rei.</translation>
    </message>
    <message>
      <source>Like FreeCell, but a card goes only on its own suit.</source>
      <translation>Como FreeCell, mas uma carta só vai sobre outra do mesmo naipe.</translation>
    </message>
    <message>
      <source>Like FreeCell, but the cells start full and only a King fills an empty column.</source>
      <translation>Como FreeCell, mas as células começam cheias e só um Rei ocupa uma coluna vazia.</translation>
    </message>
    <message>
      <source>Line {line} may be the cells and foundations. If it is, write it as 'Freecells: 6C TD' and 'Foundations: H-A D-3'. If not, start each column with a colon</source>
      <translation>A linha {line} pode ser a das células e bases. Se for, escreva-a como 'Freecells: 6C TD' e 'Foundations: H-A D-3'. Se não, comece cada coluna com dois-pontos</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is given a second time</source>
      <translation>Linha {line}: '{word}' aparece pela segunda vez</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a card</source>
      <translation>Linha {line}: '{word}' não é uma carta</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a foundation such as H-5</source>
      <translation>Linha {line}: '{word}' não é uma base como H-5</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a label such as 'Freecells:', 'Foundations:' or 'Columns:'</source>
      <translation>Linha {line}: '{word}' não é um rótulo como 'Freecells:', 'Foundations:' ou 'Columns:'</translation>
    </message>
    <message>
      <source>Line {line}: a gap makes these lines rows, but the cards do not stand under one another. Line them up, or write each column on a line that starts with a colon</source>
      <translation>Linha {line}: uma lacuna indica que estas linhas são fileiras, mas as cartas não estão umas sob as outras. Alinhe-as ou escreva cada coluna em uma linha que comece com dois-pontos</translation>
    </message>
    <message>
      <source>Line {line}: it is not clear which of these cards belong to the label above. Write them beside the label, as in 'Freecells: 6C TD', or a dash if it has none</source>
      <translation>Linha {line}: não está claro quais destas cartas pertencem ao rótulo acima. Escreva-as ao lado do rótulo, como em 'Freecells: 6C TD', ou ponha um traço se ele não tiver nenhuma</translation>
    </message>
    <message numerus="yes">
      <source>Line {line}: too many cards in cells ({count}); {game} has %n cell(s)</source>
      <translation>
        <numerusform>Linha {line}: cartas demais nas células ({count}); {game} tem %n célula</numerusform>
        <numerusform>Linha {line}: cartas demais nas células ({count}); {game} tem %n células</numerusform>
      </translation>
    </message>
    <message>
      <source>Line {line}: write each column with its exposed card last, and leave this line out</source>
      <translation>Linha {line}: escreva cada coluna com a carta exposta por último e retire esta linha</translation>
    </message>
    <message>
      <source>Line {line}: write the cells and foundations above or below the columns, not beside them</source>
      <translation>Linha {line}: escreva as células e as bases acima ou abaixo das colunas, não ao lado delas</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on its foundation</source>
      <translation>Linha {line}: {card:o} aparece duas vezes, também na sua base</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on line {first}</source>
      <translation>Linha {line}: {card:o} aparece duas vezes, também na linha {first}</translation>
    </message>
    <message>
      <source>Linen</source>
      <translation>Linho</translation>
    </message>
    <message>
      <source>Look ahead</source>
      <translation>Pense adiante</translation>
    </message>
    <message>
      <source>Look at the {card}.</source>
      <translation>Observe {card:o}.</translation>
    </message>
    <message>
      <source>Look for a suit that blocks itself</source>
      <translation>Procure um naipe que bloqueia a si mesmo</translation>
    </message>
    <message>
      <source>Looking for a deal…</source>
      <translation>Procurando uma distribuição…</translation>
    </message>
    <message>
      <source>Looking for a solution…</source>
      <translation>Procurando uma solução…</translation>
    </message>
    <message>
      <source>Looking for the moves that mattered…</source>
      <translation>Procurando as jogadas decisivas…</translation>
    </message>
    <message>
      <source>Looking for where the game could still be won…</source>
      <translation>Procurando onde ainda era possível vencer…</translation>
    </message>
    <message>
      <source>Loses</source>
      <translation>Perde</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Derrota</translation>
    </message>
    <message>
      <source>Lost</source>
      <comment>a position</comment>
      <translation>Perdida</translation>
    </message>
    <message>
      <source>Makes room to move the {card} with the cards on it.</source>
      <translation>Abre espaço para mover {card:o} com as cartas de cima.</translation>
    </message>
    <message>
      <source>Making a puzzle of your losing move…</source>
      <translation>Criando um problema com sua jogada perdedora…</translation>
    </message>
    <message>
      <source>Martin Gardner described it in Scientific American in June 1968. It is the parent of FreeCell.</source>
      <translation>Martin Gardner o descreveu na Scientific American em junho de 1968. É o pai do FreeCell.</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Médio</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Não jogado</translation>
    </message>
    <message>
      <source>Missed</source>
      <comment>a puzzle</comment>
      <translation>Não resolvido</translation>
    </message>
    <message>
      <source>Missed at the first try</source>
      <translation>Errou na primeira tentativa</translation>
    </message>
    <message>
      <source>Missing from the board: {cards}</source>
      <translation>Cartas que faltam no tabuleiro: {cards}</translation>
    </message>
    <message>
      <source>Mocha</source>
      <translation>Café</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>Mais ações</translation>
    </message>
    <message>
      <source>More help</source>
      <translation>Mais ajuda</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Mais…</translation>
    </message>
    <message>
      <source>Move a run whole</source>
      <translation>Mova uma sequência inteira</translation>
    </message>
    <message>
      <source>Move the cursor from pile to pile</source>
      <translation>Mover o cursor de pilha em pilha</translation>
    </message>
    <message>
      <source>Move the outer card of a row onto any card one higher. Try to empty a row.</source>
      <translation>Mova a carta da ponta de uma fileira para qualquer outra de valor logo acima. Tente esvaziar uma fileira.</translation>
    </message>
    <message>
      <source>Move up to {level}</source>
      <translation>Subir para {level}</translation>
    </message>
    <message>
      <source>Move {number} ({word}) cannot be played. {cause}</source>
      <translation>A jogada {number} ({word}) não pode ser feita. {cause}</translation>
    </message>
    <message>
      <source>Move {number} lost the game.</source>
      <translation>A partida foi perdida na jogada {number}.</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, cost %n move(s)</source>
      <translation>
        <numerusform>A jogada {number}, {move}, custou %n jogada</numerusform>
        <numerusform>A jogada {number}, {move}, custou %n jogadas</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, loses</source>
      <translation>A jogada {number}, {move}, perde</translation>
    </message>
    <message>
      <source>Move {number}, {move}, lost until you undid it</source>
      <translation>A jogada {number}, {move}, perdia, mas você a desfez</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, seems to cost %n move(s)</source>
      <translation>
        <numerusform>A jogada {number}, {move}, parece custar %n jogada</numerusform>
        <numerusform>A jogada {number}, {move}, parece custar %n jogadas</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, was a good find</source>
      <translation>A jogada {number}, {move}, foi um belo achado</translation>
    </message>
    <message>
      <source>Move {number}: '{word}' is not a move such as 7H&gt;8S or 3a</source>
      <translation>Jogada {number}: '{word}' não é uma jogada como 7H&gt;8S ou 3a</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Jogadas</translation>
    </message>
    <message>
      <source>Moves left</source>
      <translation>Restantes</translation>
    </message>
    <message>
      <source>Moves over the fewest</source>
      <translation>Jogadas acima do mínimo</translation>
    </message>
    <message>
      <source>Moving</source>
      <translation>Movimento</translation>
    </message>
    <message>
      <source>Moving a card</source>
      <translation>Como mover uma carta</translation>
    </message>
    <message>
      <source>Moving cards</source>
      <translation>Como mover as cartas</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Sem som</translation>
    </message>
    <message>
      <source>Near your rating</source>
      <translation>Perto da sua pontuação</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Nova</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>Nova distribuição</translation>
    </message>
    <message>
      <source>New deal, by columns</source>
      <translation>Início, por colunas</translation>
    </message>
    <message>
      <source>New deal, by rows</source>
      <translation>Início, por fileiras</translation>
    </message>
    <message>
      <source>New deals</source>
      <translation>Novas distribuições</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Avançar</translation>
    </message>
    <message>
      <source>Next card home: {card}</source>
      <translation>Próxima carta para a base: {card}</translation>
    </message>
    <message>
      <source>Next chapter</source>
      <translation>Próximo capítulo</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>Próxima distribuição</translation>
    </message>
    <message>
      <source>Next deal of the tour</source>
      <translation>Continuar a trilha</translation>
    </message>
    <message>
      <source>Next key move</source>
      <translation>Próxima jogada-chave</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Próximo mês</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>Próxima jogada</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>Próximo problema</translation>
    </message>
    <message>
      <source>Night sky</source>
      <translation>Céu noturno</translation>
    </message>
    <message>
      <source>No card can go home now</source>
      <translation>Nenhuma carta pode ir para a base agora</translation>
    </message>
    <message>
      <source>No cell is free</source>
      <translation>Não há célula livre</translation>
    </message>
    <message>
      <source>No column is empty</source>
      <translation>Não há coluna vazia</translation>
    </message>
    <message>
      <source>No earlier position is known to be winnable</source>
      <translation>Não se conhece nenhuma posição anterior com solução</translation>
    </message>
    <message>
      <source>No finished game has been kept yet.</source>
      <translation>Nenhuma partida terminada foi guardada ainda.</translation>
    </message>
    <message>
      <source>No more cards can go home.</source>
      <translation>Nenhuma outra carta pode ir para a base.</translation>
    </message>
    <message>
      <source>No row is empty</source>
      <translation>Não há fileira vazia</translation>
    </message>
    <message>
      <source>No sequence of moves gets the {card} home.</source>
      <translation>Nenhuma combinação de jogadas leva {card:o} à base.</translation>
    </message>
    <message>
      <source>No shorter win is known. The third star comes if Baker proves that there is none.</source>
      <translation>Não se conhece vitória mais curta. A terceira estrela virá se o Baker provar que não existe nenhuma.</translation>
    </message>
    <message>
      <source>No solution was found</source>
      <translation>Nenhuma solução foi encontrada</translation>
    </message>
    <message>
      <source>No stars</source>
      <translation>Sem estrelas</translation>
    </message>
    <message>
      <source>No useful move found yet. Still thinking…</source>
      <translation>Nenhuma jogada útil encontrada até agora. Ainda pensando…</translation>
    </message>
    <message>
      <source>None is left. A new losing move will make another.</source>
      <translation>Não resta nenhum. Uma nova jogada perdedora criará outro.</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>Não se sabe</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Ainda não jogado</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Nada</translation>
    </message>
    <message>
      <source>Nothing goes on an Ace</source>
      <translation>Nada vai sobre um Ás</translation>
    </message>
    <message numerus="yes">
      <source>Now at most %n more card(s) can ever go home.</source>
      <translation>
        <numerusform>Agora, no máximo mais %n carta pode ir para a base.</numerusform>
        <numerusform>Agora, no máximo mais %n cartas podem ir para a base.</numerusform>
      </translation>
    </message>
    <message>
      <source>Now four cards can move, and the three from the {card} reach the {host}.</source>
      <translation>Agora é possível mover quatro cartas, e as três que começam {card:no} podem ir sobre {host:o}.</translation>
    </message>
    <message>
      <source>Now no more cards can ever go home.</source>
      <translation>Agora nenhuma outra carta poderá ir para a base.</translation>
    </message>
    <message>
      <source>Now the {card} goes on the {host}, and frees the {low}.</source>
      <translation>Agora {card:o} vai sobre {host:o} e libera {low:o}.</translation>
    </message>
    <message>
      <source>Now the {card} has a place to go, and frees the {low}.</source>
      <translation>Agora {card:o} tem para onde ir e libera {low:o}.</translation>
    </message>
    <message>
      <source>Now the {card} takes a free cell, and frees the {low}.</source>
      <translation>Agora {card:o} ocupa uma célula livre e libera {low:o}.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Oak</source>
      <translation>Carvalho</translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only this one wins.</source>
      <translation>
        <numerusform>Aqui há %n jogada, e só esta vence.</numerusform>
        <numerusform>Das %n jogadas possíveis, só esta vence.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only two win.</source>
      <translation>
        <numerusform>De %n jogada possível, só duas vencem.</numerusform>
        <numerusform>Das %n jogadas possíveis, só duas vencem.</numerusform>
      </translation>
    </message>
    <message>
      <source>Of the cards that you could move onto, pick one with nothing low beneath it.</source>
      <translation>Entre as cartas que podem receber a sua, escolha uma sem cartas baixas por baixo.</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Desligada</translation>
    </message>
    <message>
      <source>Often played</source>
      <translation>Muito jogadas</translation>
    </message>
    <message numerus="yes">
      <source>On the table twice: %n card(s).</source>
      <translation>
        <numerusform>Há %n carta repetida na mesa.</numerusform>
        <numerusform>Há %n cartas repetidas na mesa.</numerusform>
      </translation>
    </message>
    <message>
      <source>On the table twice: {cards}.</source>
      <translation>Duas vezes na mesa: {cards}.</translation>
    </message>
    <message>
      <source>On the {host}, the {card} would take the place that the {other} needs to free the {ace}.</source>
      <translation>Sobre {host:o}, {card:o} tomaria o lugar de que {other:o} precisa para liberar {ace:o}.</translation>
    </message>
    <message>
      <source>On to the day's puzzle</source>
      <translation>Ir ao problema do dia</translation>
    </message>
    <message>
      <source>One cell is free. The {card} could take it, but the {other} will need it. So the {card} goes on the {host}.</source>
      <translation>Há uma célula livre. {card:O} poderia ocupá-la, mas {other:o} vai precisar dela. Por isso, {card:o} vai sobre {host:o}.</translation>
    </message>
    <message>
      <source>One cell is left. Should the {first} or the {second} take it? Look at what each would uncover. If you are stuck, choose Hint.</source>
      <translation>Resta uma célula. Quem deve ocupá-la: {first:o} ou {second:o}? Veja o que cada carta deixaria exposto. Se travar, escolha Dica.</translation>
    </message>
    <message>
      <source>One free cell lets two cards move, so the three from the {card} cannot reach the {host}.</source>
      <translation>Uma célula livre permite mover duas cartas, então as três que começam {card:no} não podem ir sobre {host:o}.</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>Voltar uma jogada</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>Avançar uma jogada</translation>
    </message>
    <message>
      <source>One small game to finish</source>
      <translation>Uma partida curta para terminar</translation>
    </message>
    <message numerus="yes">
      <source>Only %n card(s) can move at once</source>
      <translation>
        <numerusform>Só é possível mover %n carta de uma vez</numerusform>
        <numerusform>Só é possível mover %n cartas de uma vez</numerusform>
      </translation>
    </message>
    <message>
      <source>Only a King</source>
      <translation>Só um Rei</translation>
    </message>
    <message>
      <source>Only a King can fill an empty column</source>
      <translation>Só um Rei pode ocupar uma coluna vazia</translation>
    </message>
    <message>
      <source>Only a King can fill an empty row</source>
      <translation>Só um Rei pode ocupar uma fileira vazia</translation>
    </message>
    <message>
      <source>Only a King can start an empty column.</source>
      <translation>Só um Rei pode ocupar uma coluna vazia.</translation>
    </message>
    <message>
      <source>Only a King can start an empty row.</source>
      <translation>Só um Rei pode ocupar uma fileira vazia.</translation>
    </message>
    <message>
      <source>Only a win without help, at the first attempt, sets a record.</source>
      <translation>Só uma vitória sem ajuda, na primeira tentativa, vale como recorde.</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so count them before you dig. Empty a column when a King is ready to move in.</source>
      <translation>Só as células livres permitem mover cartas juntas, então conte-as antes de desenterrar uma carta. Esvazie uma coluna quando houver um Rei pronto para ocupá-la.</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so keep some free. Dig for the Aces and 2s, and empty a column when a King is ready to move in.</source>
      <translation>Só as células livres permitem mover cartas juntas, então mantenha algumas livres. Desenterre os Ases e os 2, e esvazie uma coluna quando houver um Rei pronto para ocupá-la.</translation>
    </message>
    <message>
      <source>Only one card can move at once</source>
      <translation>Só é possível mover uma carta por vez</translation>
    </message>
    <message>
      <source>Only the outer card of a row can move.</source>
      <translation>Só a carta da ponta de uma fileira pode se mover.</translation>
    </message>
    <message>
      <source>Only the uncovered card of a column can move.</source>
      <translation>Só a carta exposta de uma coluna pode se mover.</translation>
    </message>
    <message>
      <source>Only your first try counts. Hint and Show me count as a miss.</source>
      <translation>Só a primeira tentativa vale. Usar Dica ou “Mostre-me” conta como erro.</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>a tour</comment>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open a Board</source>
      <translation>Abrir um tabuleiro</translation>
    </message>
    <message>
      <source>Open a Deck</source>
      <translation>Abrir um baralho</translation>
    </message>
    <message>
      <source>Open a deck…</source>
      <translation>Abrir baralho…</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>Abrindo {name}…</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>Origem</translation>
    </message>
    <message>
      <source>Other Position</source>
      <translation>Outra posição</translation>
    </message>
    <message>
      <source>Out of its cell, the {host} can take the {card}.</source>
      <translation>Fora da célula, {host:o} pode receber {card:o}.</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Histórico</translation>
    </message>
    <message>
      <source>Past games and puzzles</source>
      <translation>Histórico de partidas e problemas</translation>
    </message>
    <message>
      <source>Paul Alfille made it from Baker's Game by letting red go on black. Deal numbers here give the same cards as in Microsoft's FreeCell.</source>
      <translation>Paul Alfille o criou a partir de Baker's Game, permitindo pôr vermelha sobre preta. Aqui, os números das distribuições dão as mesmas cartas que no FreeCell da Microsoft.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausar</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Em pausa</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Perfeita</translation>
    </message>
    <message>
      <source>Pick up or put down a card</source>
      <translation>Pegar ou soltar uma carta</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Imagens</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jogar</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a page</comment>
      <translation>Jogar</translation>
    </message>
    <message>
      <source>Play a puzzle</source>
      <translation>Resolver um problema</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Jogar de novo</translation>
    </message>
    <message>
      <source>Play deal {place}</source>
      <translation>Jogar a nº {place}</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>Fazer a jogada</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. An empty column helps only where one King lies on another: moving it gives you a second place for a Queen.</source>
      <translation>Jogue como em Baker's Dozen. Uma coluna vazia só ajuda quando há um Rei sobre outro: movê-lo dá a você um segundo lugar para uma Dama.</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. With fewer places to put a card, each emptied column costs more.</source>
      <translation>Jogue como em Baker's Dozen. Com menos lugares para pôr uma carta, cada coluna esvaziada custa mais caro.</translation>
    </message>
    <message numerus="yes">
      <source>Play it with %n cell(s)</source>
      <translation>
        <numerusform>Jogar com %n célula</numerusform>
        <numerusform>Jogar com %n células</numerusform>
      </translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>Jogar daqui</translation>
    </message>
    <message>
      <source>Play this game</source>
      <translation>Jogar este jogo</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>Portuguese Solitaire</source>
      <translation>Paciência Portuguesa</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Treinar</translation>
    </message>
    <message>
      <source>Practise it</source>
      <translation>Treinar</translation>
    </message>
    <message>
      <source>Practise: {theme}</source>
      <translation>Treinar: {theme}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Mês anterior</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progresso</translation>
    </message>
    <message>
      <source>Put the card back, or hide the hint</source>
      <translation>Devolver a carta ou ocultar a dica</translation>
    </message>
    <message>
      <source>Put the {card} on the {good}. On the {bad} it would bury the {low} deeper.</source>
      <translation>Coloque {card:o} sobre {good:o}. Sobre {bad:o}, enterraria ainda mais {low:o}.</translation>
    </message>
    <message>
      <source>Puzzle</source>
      <translation>Problema</translation>
    </message>
    <message>
      <source>Puzzle of the day</source>
      <translation>Problema do dia</translation>
    </message>
    <message>
      <source>Puzzle {number} of {count}</source>
      <translation>Problema {number} de {count}</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Problemas</translation>
    </message>
    <message>
      <source>Puzzles (T) gives you one that suits how well you play. Any moves that reach its goal pass, and only your first try counts. Puzzles are not counted as games.</source>
      <translation>Problemas (T) traz um problema à altura do seu jogo. Valem quaisquer jogadas que alcancem o objetivo, e só a primeira tentativa conta. Os problemas não contam como partidas.</translation>
    </message>
    <message>
      <source>Puzzles to retry</source>
      <translation>Problemas para tentar de novo</translation>
    </message>
    <message>
      <source>Queen of {suit}</source>
      <translation>Dama de {suit}|o=a [Dama de {suit}]|O=A [Dama de {suit}]|do=da [Dama de {suit}]|no=na [Dama de {suit}]</translation>
    </message>
    <message>
      <source>Rated {rating}</source>
      <translation>Pontuação: {rating}</translation>
    </message>
    <message>
      <source>Rating so far</source>
      <translation>Pontuação provisória</translation>
    </message>
    <message>
      <source>Read the note on the table, and choose its button to go on.</source>
      <translation>Leia o aviso na mesa e use o botão dele para continuar.</translation>
    </message>
    <message>
      <source>Red on black, with four cells in which to park a card.</source>
      <translation>Cores alternadas, com quatro células para guardar cartas.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Refazer</translation>
    </message>
    <message>
      <source>Remove your picture</source>
      <translation>Remover sua imagem</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Rejogar</translation>
    </message>
    <message>
      <source>Reset the statistics of: {scope}?</source>
      <translation>Zerar as estatísticas de: {scope}?</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Resume deal {place}</source>
      <translation>Continuar a nº {place}</translation>
    </message>
    <message>
      <source>Rising as you win</source>
      <translation>Sobe com as vitórias</translation>
    </message>
    <message>
      <source>Rosette</source>
      <translation>Rosácea</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Fileira {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regras</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Sequências</translation>
    </message>
    <message>
      <source>S&amp;maller Text</source>
      <translation>&amp;Diminuir o texto</translation>
    </message>
    <message>
      <source>Save a cell for later</source>
      <translation>Guarde uma célula para depois</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>Salvar em arquivo…</translation>
    </message>
    <message>
      <source>Save the Game</source>
      <translation>Salvar a partida</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>Arquivo salvo: {name}</translation>
    </message>
    <message>
      <source>Saving failed too.</source>
      <translation>Também não foi possível salvar.</translation>
    </message>
    <message>
      <source>Scroll the report and the moves</source>
      <translation>Rolar a análise e as jogadas</translation>
    </message>
    <message>
      <source>Se&amp;ttings…</source>
      <translation>Opçõe&amp;s…</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Seahaven Towers</translation>
    </message>
    <message>
      <source>Search by deal number</source>
      <translation>Buscar pelo número</translation>
    </message>
    <message>
      <source>Searching your games: {done} of {total}</source>
      <translation>Examinando suas partidas: {done} de {total}</translation>
    </message>
    <message>
      <source>See the whole tour</source>
      <translation>Ver a trilha toda</translation>
    </message>
    <message>
      <source>Send Rest &amp;Home</source>
      <translation>Resto à &amp;base</translation>
    </message>
    <message>
      <source>Send home every card that can go</source>
      <translation>Levar à base todas as cartas possíveis</translation>
    </message>
    <message>
      <source>Send it to a friend. Pasted into Baker, it deals the same cards.</source>
      <translation>Envie a alguém. Colado no Baker, ele distribui as mesmas cartas.</translation>
    </message>
    <message>
      <source>Send safe cards home &amp;automatically</source>
      <translation>Cartas seguras vão sozinhas à &amp;base</translation>
    </message>
    <message>
      <source>Send the rest home</source>
      <translation>Levar o resto às bases</translation>
    </message>
    <message>
      <source>Sending a card home is free, so it is not counted.</source>
      <translation>Levar uma carta à base não custa nada, por isso não entra na conta.</translation>
    </message>
    <message>
      <source>Sending a card home is free, so only your other moves are counted. Beside the count stands the fewest that win the deal, with ~ while that is only the best known.</source>
      <translation>Levar uma carta à base não custa nada, então só as outras jogadas contam. Ao lado da contagem fica o mínimo para vencer a distribuição, com ~ enquanto for apenas a melhor marca conhecida.</translation>
    </message>
    <message>
      <source>Sending a card home is free.</source>
      <translation>Levar uma carta à base não gasta jogada.</translation>
    </message>
    <message>
      <source>Sending a card home is free. Only your other moves are counted.</source>
      <translation>Levar uma carta à base não custa nada. Só as outras jogadas contam.</translation>
    </message>
    <message>
      <source>Sending a card home is free. The small number beside your moves is the fewest known to win, and not a limit.</source>
      <translation>Levar uma carta à base não gasta jogada. O número pequeno ao lado das suas jogadas é o mínimo conhecido para vencer, não um limite.</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home cost %n move(s)</source>
      <translation>
        <numerusform>Levar {card:o} à base custou %n jogada</numerusform>
        <numerusform>Levar {card:o} à base custou %n jogadas</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home loses</source>
      <translation>Levar {card:o} à base perde</translation>
    </message>
    <message>
      <source>Sending the {card} home lost the game.</source>
      <translation>A partida foi perdida ao levar {card:o} à base.</translation>
    </message>
    <message>
      <source>Sending the {card} home lost until you undid it</source>
      <translation>Levar {card:o} à base perdia, mas você desfez a jogada</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home seems to cost %n move(s)</source>
      <translation>
        <numerusform>Levar {card:o} à base parece custar %n jogada</numerusform>
        <numerusform>Levar {card:o} à base parece custar %n jogadas</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home was a good find</source>
      <translation>Levar {card:o} à base foi um belo achado</translation>
    </message>
    <message numerus="yes">
      <source>Sends %n card(s) home.</source>
      <translation>
        <numerusform>Leva %n carta à base.</numerusform>
        <numerusform>Leva %n cartas à base.</numerusform>
      </translation>
    </message>
    <message>
      <source>Sent home: {cards}</source>
      <translation>Para a base: {cards}</translation>
    </message>
    <message>
      <source>Set Up a Posi&amp;tion…</source>
      <translation>&amp;Montar uma posição…</translation>
    </message>
    <message>
      <source>Set Up a Position</source>
      <translation>Montar posição</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Opções</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Compartilhar</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Show S&amp;olution</source>
      <translation>Mostrar &amp;solução</translation>
    </message>
    <message>
      <source>Show a good move. This counts as help</source>
      <translation>Mostrar uma boa jogada. Conta como ajuda</translation>
    </message>
    <message>
      <source>Show how to win</source>
      <translation>Ver como vencer</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Mostre-me</translation>
    </message>
    <message>
      <source>Show me why</source>
      <translation>Ver por quê</translation>
    </message>
    <message>
      <source>Show the better move</source>
      <translation>Ver a jogada melhor</translation>
    </message>
    <message>
      <source>Show the losing move</source>
      <translation>Ver a jogada perdedora</translation>
    </message>
    <message>
      <source>Show the solution?</source>
      <translation>Mostrar a solução?</translation>
    </message>
    <message>
      <source>Showing the solution.</source>
      <translation>Mostrando a solução.</translation>
    </message>
    <message>
      <source>Sixty deals, from easy to hard</source>
      <translation>Sessenta distribuições, de fácil a difícil</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Pular</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Ardósia</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lenta</translation>
    </message>
    <message numerus="yes">
      <source>So far, so good, with %n move(s) left.</source>
      <translation>
        <numerusform>Até aqui, tudo bem. Resta %n jogada.</numerusform>
        <numerusform>Até aqui, tudo bem. Restam %n jogadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>So far, so good.</source>
      <translation>Até aqui, tudo bem.</translation>
    </message>
    <message>
      <source>Solitaires with every card face up.</source>
      <translation>Paciências com todas as cartas à vista.</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <translation>Solução mostrada</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <comment>a count of games</comment>
      <translation>Com solução mostrada</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Resolvida</translation>
    </message>
    <message>
      <source>Solved</source>
      <comment>a puzzle</comment>
      <translation>Resolvido</translation>
    </message>
    <message>
      <source>Solved at a later try</source>
      <translation>Resolvido em outra tentativa</translation>
    </message>
    <message>
      <source>Solved at the first try</source>
      <translation>Resolvido na primeira tentativa</translation>
    </message>
    <message>
      <source>Solved at the first try: {solved} of {tried}</source>
      <translation>Resolvidos na primeira tentativa: {solved} de {tried}</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Resolvido!</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Som</translation>
    </message>
    <message>
      <source>Sound is off</source>
      <translation>Som desligado</translation>
    </message>
    <message>
      <source>Sound is on</source>
      <translation>Som ligado</translation>
    </message>
    <message>
      <source>Spades</source>
      <comment>in the name of a card</comment>
      <translation>Espadas</translation>
    </message>
    <message>
      <source>Spanish Patience</source>
      <translation>Paciência Espanhola</translation>
    </message>
    <message>
      <source>Stack cards in order on a King</source>
      <translation>Empilhe cartas em ordem sobre um Rei</translation>
    </message>
    <message>
      <source>Standard notation names up to nine columns, and {game} has {columns}</source>
      <translation>A notação padrão nomeia até nove colunas, e {game} tem {columns}</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Estrelas</translation>
    </message>
    <message>
      <source>Stars won with help are hollow.</source>
      <translation>As estrelas ganhas com ajuda são vazadas.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Começar</translation>
    </message>
    <message>
      <source>Start by getting cards out of the cells: an empty column does not let more cards move together.</source>
      <translation>Comece tirando cartas das células: uma coluna vazia não permite mover mais cartas juntas.</translation>
    </message>
    <message>
      <source>Start from My &amp;Game</source>
      <translation>Começar da &amp;minha partida</translation>
    </message>
    <message>
      <source>Stay on {level}</source>
      <translation>Continuar no {level}</translation>
    </message>
    <message>
      <source>Stay, and Baker saves them as soon as the disk allows.</source>
      <translation>Se você ficar, o Baker as salva assim que o disco permitir.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Passo</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Passo {number} de {count}</translation>
    </message>
    <message>
      <source>Still to come</source>
      <translation>Ainda por vir</translation>
    </message>
    <message numerus="yes">
      <source>Still to place: %n card(s).</source>
      <translation>
        <numerusform>Falta colocar %n carta.</numerusform>
        <numerusform>Falta colocar %n cartas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Still to place: {cards}.</source>
      <translation>Falta colocar: {cards}.</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Estratégia</translation>
    </message>
    <message>
      <source>Streak</source>
      <translation>Série</translation>
    </message>
    <message>
      <source>Streets and Alleys</source>
      <translation>Streets and Alleys</translation>
    </message>
    <message>
      <source>Strong: {solved} of {tried}</source>
      <translation>Forte: {solved} de {tried}</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Estudar</translation>
    </message>
    <message>
      <source>Study (R) shows where a game was lost, which moves were wasted, and a way to win. A red card with a padlock is trapped. Move cards freely there: your game stays as it was.</source>
      <translation>Estudar (R) mostra onde uma partida foi perdida, quais jogadas foram desperdiçadas e uma forma de vencer. Uma carta em vermelho com um cadeado não tem saída. Ali, mova as cartas à vontade: sua partida fica como estava.</translation>
    </message>
    <message>
      <source>Study shows which moves win, so it counts as help.</source>
      <translation>O Estudo mostra quais jogadas vencem, então conta como ajuda.</translation>
    </message>
    <message>
      <source>Study shows which moves win. From now on a win of this deal will count as helped, and earn hollow stars.</source>
      <translation>O Estudo mostra quais jogadas vencem. De agora em diante, vencer esta distribuição contará como vitória com ajuda e dará estrelas vazadas.</translation>
    </message>
    <message>
      <source>Study this game now?</source>
      <translation>Estudar esta partida agora?</translation>
    </message>
    <message>
      <source>Study your last game</source>
      <translation>Estudar sua última partida</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumo</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>Idioma do sistema</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
    <message>
      <source>Take a short lesson</source>
      <translation>Fazer uma lição rápida</translation>
    </message>
    <message>
      <source>Take as many moves as you like, but a tempting one loses the game.</source>
      <translation>Faça quantas jogadas quiser, mas há uma tentadora que leva à derrota.</translation>
    </message>
    <message>
      <source>Take as many moves as you like. Hint and Undo are free.</source>
      <translation>Faça quantas jogadas quiser. Dica e Desfazer não custam nada.</translation>
    </message>
    <message>
      <source>Take one suit far</source>
      <translation>Avance bastante em um naipe</translation>
    </message>
    <message>
      <source>Take over</source>
      <translation>Assumir</translation>
    </message>
    <message>
      <source>Take the chapters in any order.</source>
      <translation>Faça os capítulos na ordem que quiser.</translation>
    </message>
    <message>
      <source>Take the tour</source>
      <translation>Fazer a trilha</translation>
    </message>
    <message>
      <source>Taking one suit far ahead often frees more cards than keeping all four level.</source>
      <translation>Avançar bastante em um naipe costuma liberar mais cartas do que manter os quatro nivelados.</translation>
    </message>
    <message>
      <source>Tap a card to send it home, or else to a column or a cell. If you turn tapping off in Settings, click a card to select it, then click where it should go.</source>
      <translation>Toque em uma carta para levá-la à base ou, se não der, a uma coluna ou célula. Se você desativar o toque em Opções, clique em uma carta para selecioná-la e depois clique no destino.</translation>
    </message>
    <message>
      <source>Tap the card, or play the hint on show</source>
      <translation>Tocar na carta ou jogar a dica exibida</translation>
    </message>
    <message>
      <source>That column is not empty</source>
      <translation>Essa coluna não está vazia</translation>
    </message>
    <message>
      <source>That column is now closed for good: not even a King can fill it. You have one place fewer to put a card, so empty a column only when you must.</source>
      <translation>Essa coluna está fechada de vez: nem um Rei pode ocupá-la. Você tem um lugar a menos para pôr uma carta, então só esvazie uma coluna quando for preciso.</translation>
    </message>
    <message>
      <source>That digs towards the {card}.</source>
      <translation>Isso abre caminho até {card:o}.</translation>
    </message>
    <message>
      <source>That empties a column.</source>
      <translation>Isso esvazia uma coluna.</translation>
    </message>
    <message>
      <source>That empties a row.</source>
      <translation>Isso esvazia uma fileira.</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Isso libera uma célula.</translation>
    </message>
    <message>
      <source>That is one way.</source>
      <translation>Esse é um caminho.</translation>
    </message>
    <message>
      <source>That move is allowed, but this step is about another.</source>
      <translation>Essa jogada é permitida, mas este passo trata de outra.</translation>
    </message>
    <message>
      <source>That often frees more cards than keeping all four home piles level.</source>
      <translation>Isso costuma liberar mais cartas do que manter as quatro bases niveladas.</translation>
    </message>
    <message>
      <source>That row is not empty</source>
      <translation>Essa fileira não está vazia</translation>
    </message>
    <message>
      <source>That sent cards home, and the game can be won. Before you fill the last cell, know what your next move will be.</source>
      <translation>Isso levou cartas à base, e é possível vencer. Antes de ocupar a última célula, saiba qual será sua próxima jogada.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>Isso expõe {card:o}.</translation>
    </message>
    <message>
      <source>That was the last of your own puzzles</source>
      <translation>Esse foi o último problema sob medida</translation>
    </message>
    <message numerus="yes">
      <source>The %n card(s) that are left can all go on the home piles.</source>
      <translation>
        <numerusform>Resta %n carta, que pode ir para a base.</numerusform>
        <numerusform>As %n cartas que restam podem ir todas para as bases.</numerusform>
      </translation>
    </message>
    <message>
      <source>The &amp;Other {card}</source>
      <translation>{card}: a &amp;outra</translation>
    </message>
    <message>
      <source>The &amp;fewest moves that win the deal</source>
      <translation>O &amp;mínimo de jogadas para vencer</translation>
    </message>
    <message>
      <source>The best known is {fewest}</source>
      <translation>A melhor marca conhecida é {fewest}</translation>
    </message>
    <message>
      <source>The best move often sends nothing home. It makes room for the move after it.</source>
      <translation>Muitas vezes, a melhor jogada não leva nada à base: ela abre espaço para a seguinte.</translation>
    </message>
    <message>
      <source>The blank lines do not show which columns are empty. Start each column with a colon</source>
      <translation>As linhas em branco não mostram quais colunas estão vazias. Comece cada coluna com dois-pontos</translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n column(s).</source>
      <translation>
        <numerusform>As cartas são distribuídas, viradas para cima, em %n coluna.</numerusform>
        <numerusform>As cartas são distribuídas, viradas para cima, em %n colunas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n row(s).</source>
      <translation>
        <numerusform>As cartas são distribuídas, viradas para cima, em %n fileira.</numerusform>
        <numerusform>As cartas são distribuídas, viradas para cima, em %n fileiras.</numerusform>
      </translation>
    </message>
    <message>
      <source>The cards as they lie now, as text.</source>
      <translation>As cartas como estão agora, em texto.</translation>
    </message>
    <message>
      <source>The cards here are not written as a board. Give each column a line, such as ': JD 10H 2S'</source>
      <translation>Estas cartas não estão escritas como um tabuleiro. Use uma linha para cada coluna, como ': JD 10H 2S'</translation>
    </message>
    <message>
      <source>The cards lie as they did before that move.</source>
      <translation>As cartas estão como antes dessa jogada.</translation>
    </message>
    <message>
      <source>The cards of the deck “{name}” are too narrow or too wide for the table.</source>
      <translation>As cartas do baralho “{name}” são estreitas ou largas demais para a mesa.</translation>
    </message>
    <message>
      <source>The cards on the {card} are out of order, so it cannot move</source>
      <translation>{card:O} não pode se mover: as cartas por cima estão fora de ordem</translation>
    </message>
    <message>
      <source>The cards on the {king} hide nothing. The others shut in the {low}.</source>
      <translation>As cartas sobre {king:o} não escondem nada. As outras prendem {low:o}.</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>O relógio está parado.</translation>
    </message>
    <message>
      <source>The course</source>
      <translation>O curso</translation>
    </message>
    <message>
      <source>The course of {game}</source>
      <translation>O curso de {game}</translation>
    </message>
    <message>
      <source>The course, puzzles and your own mistakes</source>
      <translation>O curso, os problemas e os seus erros</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>A distribuição</translation>
    </message>
    <message>
      <source>The deal and its moves, to open again later.</source>
      <translation>A distribuição e as jogadas, para abrir depois.</translation>
    </message>
    <message>
      <source>The deal is won. The puzzle ends today's round.</source>
      <translation>Desafio vencido. O problema encerra a rodada de hoje.</translation>
    </message>
    <message>
      <source>The deal often leaves a short row. Empty it first, and use it to sort the long ones.</source>
      <translation>A distribuição costuma deixar uma fileira curta. Esvazie-a primeiro e use-a para ordenar as longas.</translation>
    </message>
    <message numerus="yes">
      <source>The deal puts %n card(s) into the cells.</source>
      <translation>
        <numerusform>A distribuição coloca %n carta nas células.</numerusform>
        <numerusform>A distribuição coloca %n cartas nas células.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deals go from easy to hard. Play them in any order.</source>
      <translation>As distribuições vão da mais fácil à mais difícil. Jogue na ordem que quiser.</translation>
    </message>
    <message>
      <source>The deck “{name}” cannot be read: {reason}.</source>
      <translation>Não é possível ler o baralho “{name}”: {reason}.</translation>
    </message>
    <message>
      <source>The deck “{name}” could not be drawn.</source>
      <translation>Não foi possível desenhar o baralho “{name}”.</translation>
    </message>
    <message>
      <source>The deck “{name}” holds pictures that are damaged, or neither PNG nor JPEG.</source>
      <translation>O baralho “{name}” contém imagens danificadas, ou que não são PNG nem JPEG.</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be read.</source>
      <translation>O baralho “{name}” está danificado: não é possível ler o arquivo.</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be unpacked.</source>
      <translation>O baralho “{name}” está danificado: não é possível descompactar o arquivo.</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” is incomplete: it lacks %n card(s), such as the {card}.</source>
      <translation>
        <numerusform>O baralho “{name}” está incompleto: falta %n carta, {card:o}.</numerusform>
        <numerusform>O baralho “{name}” está incompleto: faltam %n cartas, como {card:o}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: it lacks the {card}.</source>
      <translation>O baralho “{name}” está incompleto: falta {card:o}.</translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: its file “{file}” is missing.</source>
      <translation>O baralho “{name}” está incompleto: falta o arquivo “{file}”.</translation>
    </message>
    <message>
      <source>The deck “{name}” is no longer in the folder “{folder}”.</source>
      <translation>O baralho “{name}” não está mais na pasta “{folder}”.</translation>
    </message>
    <message>
      <source>The deck “{name}” is not on this computer.</source>
      <translation>O baralho “{name}” não está neste computador.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its file has more than {limit} MB.</source>
      <translation>O baralho “{name}” é grande demais: o arquivo tem mais de {limit} MB.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its pictures have more than {limit} megapixels.</source>
      <translation>O baralho “{name}” é grande demais: suas imagens têm mais de {limit} megapixels.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: unpacked, it has more than {limit} MB.</source>
      <translation>O baralho “{name}” é grande demais: descompactado, tem mais de {limit} MB.</translation>
    </message>
    <message>
      <source>The deck “{name}” takes its pictures from other files, which Baker does not open.</source>
      <translation>O baralho “{name}” usa imagens de outros arquivos, que o Baker não abre.</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” takes more than %n second(s) to draw.</source>
      <translation>
        <numerusform>O baralho “{name}” leva mais de %n segundo para ser desenhado.</numerusform>
        <numerusform>O baralho “{name}” leva mais de %n segundos para ser desenhado.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck's own</source>
      <comment>back</comment>
      <translation>Do baralho</translation>
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>Os detalhes estão em {path}</translation>
    </message>
    <message>
      <source>The fewest is {fewest}</source>
      <translation>O mínimo é {fewest}</translation>
    </message>
    <message>
      <source>The files are in {folder}</source>
      <translation>Os arquivos estão em {folder}</translation>
    </message>
    <message>
      <source>The four spaces beside the home piles are cells. Each holds any one card. Put the {card} in a cell to free the {ace}.</source>
      <translation>Os quatro espaços ao lado das bases são células. Cada uma guarda uma carta qualquer. Coloque {card:o} em uma célula para liberar {ace:o}.</translation>
    </message>
    <message>
      <source>The game also has to stay winnable.</source>
      <translation>Também é preciso manter a chance de vencer.</translation>
    </message>
    <message>
      <source>The game can still be won.</source>
      <translation>Ainda é possível vencer.</translation>
    </message>
    <message>
      <source>The game cannot be won from here.</source>
      <translation>Daqui não é possível vencer.</translation>
    </message>
    <message>
      <source>The game is lost</source>
      <translation>A partida está perdida</translation>
    </message>
    <message>
      <source>The game is lost: no more cards can go home.</source>
      <translation>A partida está perdida: nenhuma outra carta pode ir para a base.</translation>
    </message>
    <message>
      <source>The game is lost: the cells are full, and no card can move. Undo is always free, so take the move back.</source>
      <translation>A partida está perdida: as células estão cheias e nenhuma carta pode se mover. Desfazer nunca custa nada, então desfaça a jogada.</translation>
    </message>
    <message>
      <source>The game is lost: the {ten} needed that Jack, and the other three lie under it. Undo is always free, so take the move back.</source>
      <translation>A partida está perdida: {ten:o} precisava daquele Valete, e os outros três estão sob {ten:o}. Desfazer nunca custa nada, então desfaça a jogada.</translation>
    </message>
    <message>
      <source>The game is paused</source>
      <translation>A partida está pausada</translation>
    </message>
    <message numerus="yes">
      <source>The game starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>A partida começa com %n Ás na base.</numerusform>
        <numerusform>A partida começa com %n Ases na base.</numerusform>
      </translation>
    </message>
    <message>
      <source>The game, move by move</source>
      <translation>A partida, jogada a jogada</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>O objetivo</translation>
    </message>
    <message>
      <source>The indent could be a margin or an empty first column. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>O recuo pode ser uma margem ou uma primeira coluna vazia. Comece cada coluna com dois-pontos ou escreva os números das colunas acima das fileiras</translation>
    </message>
    <message>
      <source>The moves under the board were left out. {fault}</source>
      <translation>As jogadas abaixo do tabuleiro ficaram de fora. {fault}</translation>
    </message>
    <message>
      <source>The ne&amp;xt card to go home in each suit</source>
      <translation>A pró&amp;xima carta de cada naipe a ir para a base</translation>
    </message>
    <message>
      <source>The next card replaces this {card}.</source>
      <translation>A próxima carta substitui {card:o} neste lugar.</translation>
    </message>
    <message>
      <source>The next deal number</source>
      <translation>A distribuição de número seguinte</translation>
    </message>
    <message>
      <source>The numbered cards move in that order.</source>
      <translation>As cartas numeradas se movem nessa ordem.</translation>
    </message>
    <message>
      <source>The position being set up</source>
      <translation>A posição que está sendo montada</translation>
    </message>
    <message>
      <source>The rest went home by itself. Now look for the same idea in three puzzles. Where one limits your moves, you have none to spare.</source>
      <translation>O resto foi sozinho para as bases. Agora procure a mesma ideia em três problemas. Quando há limite de jogadas, não sobra nenhuma.</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>As regras</translation>
    </message>
    <message>
      <source>The run from the {run} has three cards, and one free cell lets only two move. So first the {card} leaves its cell.</source>
      <translation>A sequência que começa {run:no} tem três cartas, e uma célula livre só permite mover duas. Por isso, primeiro {card:o} sai da célula.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty column.</source>
      <translation>A mesma jogada pode vencer mais tarde, depois que {card:o} for para uma coluna vazia.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty row.</source>
      <translation>A mesma jogada pode vencer mais tarde, depois que {card:o} for para uma fileira vazia.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is home.</source>
      <translation>A mesma jogada pode vencer mais tarde, quando {card:o} estiver na base.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is on the {host}.</source>
      <translation>A mesma jogada pode vencer mais tarde, quando {card:o} estiver sobre {host:o}.</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>O solucionador está compilado.</translation>
    </message>
    <message>
      <source>The solver is not running, so there is no daily deal</source>
      <translation>O solucionador não está ativo, por isso não há desafio diário</translation>
    </message>
    <message>
      <source>The solver is not running, so this deal is unchecked</source>
      <translation>O solucionador não está ativo, por isso esta distribuição não foi verificada</translation>
    </message>
    <message>
      <source>The solver is not running, so your games cannot be searched.</source>
      <translation>O solucionador não está ativo, por isso não é possível examinar suas partidas.</translation>
    </message>
    <message>
      <source>The solver is not running, so your own puzzles cannot be made.</source>
      <translation>O solucionador não está ativo, por isso não é possível criar problemas sob medida.</translation>
    </message>
    <message>
      <source>The solver runs interpreted, which is much slower.</source>
      <translation>O solucionador roda interpretado, o que é bem mais lento.</translation>
    </message>
    <message>
      <source>The text is as large as this window allows</source>
      <translation>O texto já está no maior tamanho que cabe nesta janela</translation>
    </message>
    <message>
      <source>The text is at its smallest</source>
      <translation>O texto já está no menor tamanho</translation>
    </message>
    <message>
      <source>The ti&amp;mer</source>
      <translation>O &amp;relógio</translation>
    </message>
    <message>
      <source>The tour of {game}</source>
      <translation>A trilha de {game}</translation>
    </message>
    <message>
      <source>The translations are model-translated, and not yet read by a native speaker.</source>
      <translation>As traduções foram feitas por um modelo de IA e ainda não foram lidas por um falante nativo.</translation>
    </message>
    <message>
      <source>The variable BAKER_DATA_DIR has chosen this folder.</source>
      <translation>A variável BAKER_DATA_DIR definiu esta pasta.</translation>
    </message>
    <message>
      <source>The window's size</source>
      <translation>O tamanho da janela</translation>
    </message>
    <message>
      <source>The {blocker} covers the {low}, and fits on no card that is free. Moving the {card} sends nothing home, but it uncovers the {next}.</source>
      <translation>{blocker:O} cobre {low:o} e não encaixa em nenhuma carta exposta. Mover {card:o} não leva nada à base, mas expõe {next:o}.</translation>
    </message>
    <message>
      <source>The {card} buries the {buried}.</source>
      <translation>{card:O} enterra {buried:o}.</translation>
    </message>
    <message>
      <source>The {card} buries the {goal}, and blocks its way home.</source>
      <translation>{card:O} enterra {goal:o} e bloqueia seu caminho até a base.</translation>
    </message>
    <message>
      <source>The {card} buries the {guest}, which could have gone on the {host}.</source>
      <translation>{card:O} enterra {guest:o}, que podia ter ido sobre {host:o}.</translation>
    </message>
    <message>
      <source>The {card} buries the {host}, which could have taken the {guest}.</source>
      <translation>{card:O} enterra {host:o}, que podia ter recebido {guest:o}.</translation>
    </message>
    <message>
      <source>The {card} can now leave only for a black 9, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>Agora {card:o} só pode sair para um 9 preto, para uma coluna vazia ou para a base. As células enchem rápido: antes de guardar uma carta, saiba como ela vai sair.</translation>
    </message>
    <message>
      <source>The {card} can now leave only for the {host}, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>Agora {card:o} só pode sair para {host:o}, para uma coluna vazia ou para a base. As células enchem rápido: antes de guardar uma carta, saiba como ela vai sair.</translation>
    </message>
    <message>
      <source>The {card} cannot be home while the {lower} is on the table.</source>
      <translation>{card:O} não pode estar na base enquanto {lower:o} estiver na mesa.</translation>
    </message>
    <message>
      <source>The {card} could have gone on the {host} instead.</source>
      <translation>Em vez disso, {card:o} podia ter ido sobre {host:o}.</translation>
    </message>
    <message>
      <source>The {card} could have gone to a cell instead.</source>
      <translation>Em vez disso, {card:o} podia ter ido para uma célula.</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty column instead.</source>
      <translation>Em vez disso, {card:o} podia ter ido para uma coluna vazia.</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty row instead.</source>
      <translation>Em vez disso, {card:o} podia ter ido para uma fileira vazia.</translation>
    </message>
    <message>
      <source>The {card} could have stayed where it was, and gone home from there.</source>
      <translation>{card:O} podia ter ficado onde estava e ido de lá para a base.</translation>
    </message>
    <message>
      <source>The {card} could have waited, and gone straight onto the {host}.</source>
      <translation>{card:O} podia ter esperado e ido direto sobre {host:o}.</translation>
    </message>
    <message>
      <source>The {card} did not have to move yet.</source>
      <translation>Ainda não era preciso mover {card:o}.</translation>
    </message>
    <message>
      <source>The {card} did not have to move.</source>
      <translation>Não era preciso mover {card:o}.</translation>
    </message>
    <message>
      <source>The {card} fits on the {host} and on the {other}. But the {other} lies on the {low}, which has to go home sooner. So the {card} goes on the {host}.</source>
      <translation>{card:O} encaixa {host:no} e {other:no}. Mas {other:o} está sobre {low:o}, que precisa ir antes para a base. Por isso, {card:o} vai sobre {host:o}.</translation>
    </message>
    <message>
      <source>The {card} followed by itself. A card flies home once no other card could need to lie on it.</source>
      <translation>{card:O} foi atrás automaticamente. Uma carta vai sozinha para a base quando nenhuma outra pode precisar ficar sobre ela.</translation>
    </message>
    <message>
      <source>The {card} followed by itself. In this game a card flies home as soon as it can.</source>
      <translation>{card:O} foi atrás automaticamente. Neste jogo, uma carta vai sozinha para a base assim que pode.</translation>
    </message>
    <message>
      <source>The {card} follows it, and uncovers the {next}.</source>
      <translation>{card:O} vai em seguida e expõe {next:o}.</translation>
    </message>
    <message>
      <source>The {card} has nowhere to go</source>
      <translation>{card:O} não tem para onde ir</translation>
    </message>
    <message>
      <source>The {card} has to go home first</source>
      <translation>{card:O} precisa ir para a base primeiro</translation>
    </message>
    <message>
      <source>The {card} is covered</source>
      <translation>{card:O} tem outra carta por cima</translation>
    </message>
    <message>
      <source>The {card} is covered. Only a row's outer card can move</source>
      <translation>{card:O} tem outra carta por cima. Só a carta da ponta da fileira se move</translation>
    </message>
    <message>
      <source>The {card} is home, and the game can still be won.</source>
      <translation>{card:O} está na base, e ainda é possível vencer.</translation>
    </message>
    <message>
      <source>The {card} is home, but the game cannot be won.</source>
      <translation>{card:O} está na base, mas não é mais possível vencer.</translation>
    </message>
    <message>
      <source>The {card} is home.</source>
      <translation>{card:O} está na base.</translation>
    </message>
    <message>
      <source>The {card} is home. One empty column often opens the whole table.</source>
      <translation>{card:O} está na base. Uma única coluna vazia costuma abrir a mesa inteira.</translation>
    </message>
    <message>
      <source>The {card} is left, and can go on its home pile.</source>
      <translation>Resta {card:o}, que pode ir para a base.</translation>
    </message>
    <message>
      <source>The {card} is no longer needed on the table.</source>
      <translation>{card:O} não faz mais falta na mesa.</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another column</source>
      <translation>{card:O} não está na ponta de outra coluna</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another row</source>
      <translation>{card:O} não está na ponta de outra fileira</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, a King that can never move.</source>
      <translation>{card:O} não tem saída: está sob {holder:o}, um Rei que nunca poderá se mover.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, and no card that could take the {holder} can be uncovered.</source>
      <translation>{card:O} não tem saída: está sob {holder:o}, e não há como expor nenhuma carta que receba {holder:o}.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which has no card left to go on.</source>
      <translation>{card:O} não tem saída: está sob {holder:o}, que não tem mais nenhuma carta onde se apoiar.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which no sequence of moves can free.</source>
      <translation>{card:O} não tem saída: está sob {holder:o}, que nenhuma combinação de jogadas libera.</translation>
    </message>
    <message>
      <source>The {card} moves on to the {host}. Only now is the {held} free to go.</source>
      <translation>{card:O} segue para {host:o}. Só agora {held:o} pode ir para a base.</translation>
    </message>
    <message>
      <source>The {card} need not wait for the other suits. Sending it home uncovers the {next}.</source>
      <translation>{card:O} não precisa esperar os outros naipes. Ao ir para a base, expõe {next:o}.</translation>
    </message>
    <message>
      <source>The {card} stayed, because a 2 might still need it. Whether it goes home now is your choice. Send it.</source>
      <translation>{card:O} ficou, porque um 2 ainda pode precisar dessa carta. Você decide se ela vai para a base agora. Leve-a para lá.</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower</source>
      <translation>{card:O} só recebe uma carta de valor logo abaixo</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower, of the other colour</source>
      <translation>{card:O} só recebe uma carta de valor logo abaixo, da outra cor</translation>
    </message>
    <message>
      <source>The {card} takes only the next lower card of its own suit</source>
      <translation>{card:O} só recebe a carta logo abaixo, do mesmo naipe</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a column for the {goal}.</source>
      <translation>{card:O} ocupa uma célula que podia receber {guest:o}, esvaziando uma coluna para {goal:o}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a row for the {goal}.</source>
      <translation>{card:O} ocupa uma célula que podia receber {guest:o}, esvaziando uma fileira para {goal:o}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:O} ocupa uma célula que podia receber {guest:o}, para alcançar {goal:o}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:O} ocupa uma célula que podia receber {guest:o}, para levar {goal:o} à base.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty column.</source>
      <translation>{card:O} ocupa uma célula e por enquanto não pode deixá-la: um Rei precisa de uma coluna vazia.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty row.</source>
      <translation>{card:O} ocupa uma célula e por enquanto não pode deixá-la: um Rei precisa de uma fileira vazia.</translation>
    </message>
    <message numerus="yes">
      <source>The {card} uses up a cell, with no way out for now: the {host}, which could take it, is under %n card(s).</source>
      <translation>
        <numerusform>{card:O} ocupa uma célula e por enquanto não pode deixá-la: {host:o}, para onde poderia ir, está sob %n carta.</numerusform>
        <numerusform>{card:O} ocupa uma célula e por enquanto não pode deixá-la: {host:o}, para onde poderia ir, está sob %n cartas.</numerusform>
      </translation>
    </message>
    <message>
      <source>The {card} uses up a cell.</source>
      <translation>{card:O} ocupa uma célula.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:O} ocupa uma coluna vazia que podia receber {guest:o}, para alcançar {goal:o}.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:O} ocupa uma coluna vazia que podia receber {guest:o}, para levar {goal:o} à base.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column.</source>
      <translation>{card:O} ocupa uma coluna vazia.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:O} ocupa uma fileira vazia que podia receber {guest:o}, para alcançar {goal:o}.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:O} ocupa uma fileira vazia que podia receber {guest:o}, para levar {goal:o} à base.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row.</source>
      <translation>{card:O} ocupa uma fileira vazia.</translation>
    </message>
    <message>
      <source>The {card} uses up the last free cell.</source>
      <translation>{card:O} ocupa a última célula livre.</translation>
    </message>
    <message>
      <source>The {card} uses up the room for moving the {guest} with the cards on it.</source>
      <translation>{card:O} tira o espaço para mover {guest:o} com as cartas de cima.</translation>
    </message>
    <message>
      <source>The {card} waits for the {host}, which lies under two cards.</source>
      <translation>{card:O} espera {host:o}, que está sob duas cartas.</translation>
    </message>
    <message>
      <source>The {card} was still of use on the table: it could have taken the {guest}.</source>
      <translation>{card:O} ainda era útil na mesa: podia ter recebido {guest:o}.</translation>
    </message>
    <message>
      <source>The {card} went home too soon. Every win first puts a card on it, such as the {guest}.</source>
      <translation>{card:O} foi para a base cedo demais. Para vencer, é preciso antes colocar sobre essa carta uma outra, como {guest:o}.</translation>
    </message>
    <message>
      <source>The {guest} needed the {host} to move onto.</source>
      <translation>{guest:O} precisava {host:do} como apoio.</translation>
    </message>
    <message>
      <source>The {high} cannot go home before the {low}, so it needs another place first.</source>
      <translation>{high:O} não pode ir para a base antes {low:do}, então precisa primeiro de outro lugar.</translation>
    </message>
    <message>
      <source>The {host} could go home, but that would lose: the {card} needs it, to get off the {low}.</source>
      <translation>{host:O} poderia ir para a base, mas isso custaria a partida: {card:o} precisa dessa carta para sair de cima {low:do}.</translation>
    </message>
    <message>
      <source>The {host} is kept free for the {card}.</source>
      <translation>{host:O} fica livre para {card:o}.</translation>
    </message>
    <message>
      <source>The {host} is kept free to go home.</source>
      <translation>{host:O} fica livre para ir à base.</translation>
    </message>
    <message>
      <source>The {jack} can go home, and the {ten} covers the {nine}. Which of the two should move first? If you are stuck, choose Hint.</source>
      <translation>{jack:O} pode ir para a base, e {ten:o} cobre {nine:o}. Qual das duas cartas deve se mover primeiro? Se travar, escolha Dica.</translation>
    </message>
    <message>
      <source>Then the {card} can go home.</source>
      <translation>Depois {card:o} pode ir para a base.</translation>
    </message>
    <message>
      <source>There are no cards here, so this is not a board</source>
      <translation>Não há cartas aqui, então isto não é um tabuleiro</translation>
    </message>
    <message>
      <source>There are no moves to copy yet</source>
      <translation>Ainda não há jogadas para copiar</translation>
    </message>
    <message>
      <source>There are not that many cards in '{pile}'</source>
      <translation>Não há tantas cartas em '{pile}'</translation>
    </message>
    <message>
      <source>There is no card in '{pile}'</source>
      <translation>Não há carta em '{pile}'</translation>
    </message>
    <message>
      <source>There is no game called '{name}'. The games are {games}</source>
      <translation>Não há jogo chamado '{name}'. Os jogos são {games}</translation>
    </message>
    <message>
      <source>There the {host} can take the {card} without burying the {buried}.</source>
      <translation>Ali {host:o} pode receber {card:o} sem enterrar {buried:o}.</translation>
    </message>
    <message>
      <source>These are house rules. They have their own saved game and statistics, and no daily deal or difficulty.</source>
      <translation>Estas são regras da casa. Elas têm partida salva e estatísticas próprias, e não têm desafio diário nem dificuldade.</translation>
    </message>
    <message>
      <source>These are the game's usual rules.</source>
      <translation>Estas são as regras normais do jogo.</translation>
    </message>
    <message>
      <source>These can make a win count as helped</source>
      <translation>Podem contar como ajuda</translation>
    </message>
    <message>
      <source>These lines could be rows or columns. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>Estas linhas podem ser fileiras ou colunas. Comece cada coluna com dois-pontos ou escreva os números das colunas acima das fileiras</translation>
    </message>
    <message>
      <source>These moves are not counted, and Settings can turn them off. When every card left can go home, the game finishes itself.</source>
      <translation>Essas jogadas não são contadas e podem ser desativadas em Opções. Quando todas as cartas restantes podem ir para a base, a partida termina sozinha.</translation>
    </message>
    <message>
      <source>These moves do not fit deal {number} of {game}.</source>
      <translation>Estas jogadas não servem para a distribuição {number} de {game}.</translation>
    </message>
    <message>
      <source>These moves do not fit the game on the table.</source>
      <translation>Estas jogadas não servem para a partida que está na mesa.</translation>
    </message>
    <message>
      <source>These moves for deal {number} cannot be read.</source>
      <translation>Não é possível ler estas jogadas da distribuição {number}.</translation>
    </message>
    <message>
      <source>These rules have their own saved game and statistics, and no daily deal.</source>
      <translation>Estas regras têm partida salva e estatísticas próprias, e não têm desafio diário.</translation>
    </message>
    <message>
      <source>They cannot move together, so they tend to stay until they can go home.</source>
      <translation>Elas não se movem juntas, então tendem a ficar onde estão até poderem ir para a base.</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>Pensando</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Pensando…</translation>
    </message>
    <message>
      <source>This board cannot be played.</source>
      <translation>Não é possível jogar este tabuleiro.</translation>
    </message>
    <message>
      <source>This board fits several games.</source>
      <translation>Este tabuleiro serve para vários jogos.</translation>
    </message>
    <message>
      <source>This board has no deal number, so it has no link. Save the game as a file instead</source>
      <translation>Este tabuleiro não tem número de distribuição, por isso não tem link. Salve a partida em um arquivo</translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the best known.</source>
      <translation>
        <numerusform>É possível vencer em %n jogada, a melhor marca conhecida.</numerusform>
        <numerusform>É possível vencer em %n jogadas, a melhor marca conhecida.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>É possível vencer em %n jogada, e esse é o mínimo.</numerusform>
        <numerusform>É possível vencer em %n jogadas, e esse é o mínimo.</numerusform>
      </translation>
    </message>
    <message>
      <source>This can be won.</source>
      <translation>É possível vencer.</translation>
    </message>
    <message>
      <source>This can still be won</source>
      <translation>Ainda é possível vencer</translation>
    </message>
    <message>
      <source>This cannot be won.</source>
      <translation>Não é possível vencer.</translation>
    </message>
    <message>
      <source>This could never be won, whatever was played.</source>
      <translation>Nunca foi possível vencer, quaisquer que fossem as jogadas.</translation>
    </message>
    <message>
      <source>This deal cannot be played.</source>
      <translation>Não é possível jogar esta distribuição.</translation>
    </message>
    <message>
      <source>This deal cannot be won</source>
      <translation>Esta distribuição não tem solução</translation>
    </message>
    <message>
      <source>This deal could never be won, so your streak is safe.</source>
      <translation>Esta distribuição nunca teve solução, então sua série está a salvo.</translation>
    </message>
    <message>
      <source>This game can still be won.</source>
      <translation>Ainda é possível vencer esta partida.</translation>
    </message>
    <message>
      <source>This game cannot be studied.</source>
      <translation>Não é possível estudar esta partida.</translation>
    </message>
    <message>
      <source>This game could still have been won.</source>
      <translation>Ainda era possível vencer esta partida.</translation>
    </message>
    <message>
      <source>This game has no cells</source>
      <translation>Este jogo não tem células</translation>
    </message>
    <message>
      <source>This game has no column or cell '{pile}'</source>
      <translation>Este jogo não tem coluna nem célula '{pile}'</translation>
    </message>
    <message>
      <source>This game is too long to share. The limit is {limit} moves</source>
      <translation>Esta partida é longa demais para compartilhar. O limite é de {limit} jogadas</translation>
    </message>
    <message>
      <source>This is not a text file. Baker reads boards and moves as plain text, and cannot open documents, pictures or the saved games of other programs</source>
      <translation>Isto não é um arquivo de texto. O Baker lê tabuleiros e jogadas como texto simples e não abre documentos, imagens nem partidas salvas de outros programas</translation>
    </message>
    <message>
      <source>This is over 4 MiB or 200,000 lines, too large to be a board or a game</source>
      <translation>Isto passa de 4 MiB ou de 200.000 linhas, grande demais para ser um tabuleiro ou uma partida</translation>
    </message>
    <message>
      <source>This link cannot be opened.</source>
      <translation>Não é possível abrir este link.</translation>
    </message>
    <message>
      <source>This link has moves, but no deal to play them in</source>
      <translation>Este link tem jogadas, mas nenhuma distribuição em que jogá-las</translation>
    </message>
    <message>
      <source>This list is too long. The limit is {limit} moves</source>
      <translation>Esta lista é longa demais. O limite é de {limit} jogadas</translation>
    </message>
    <message>
      <source>This position can still be won</source>
      <translation>Ainda é possível vencer nesta posição</translation>
    </message>
    <message>
      <source>This puzzle is rated {rating}.</source>
      <translation>Este problema tem pontuação {rating}.</translation>
    </message>
    <message>
      <source>Those are all the rules. In any game, Hint shows a good move and says why, and Undo is free. Now finish one game by yourself.</source>
      <translation>Essas são todas as regras. Em qualquer partida, Dica mostra uma boa jogada e diz por quê, e Desfazer não custa nada. Agora termine uma partida por conta própria.</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Azulejos</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Time to win</source>
      <translation>Tempo até vencer</translation>
    </message>
    <message>
      <source>To find a card, point at a home pile or tap it: the card that it needs next lights up. Or type a rank, such as 7 or Q. Neither counts as help.</source>
      <translation>Para achar uma carta, aponte para uma base ou toque nela: a próxima carta de que ela precisa se acende. Ou digite um valor, como 7 ou Q. Nada disso conta como ajuda.</translation>
    </message>
    <message>
      <source>To play on two computers, choose the same synced folder on both. Your games join any that are there.</source>
      <translation>Para jogar em dois computadores, escolha a mesma pasta sincronizada nos dois. Suas partidas se juntam às que já estiverem lá.</translation>
    </message>
    <message>
      <source>To send home every card that can go, double-tap a home pile or press S</source>
      <translation>Para levar às bases todas as cartas possíveis, toque duas vezes em uma base ou pressione S</translation>
    </message>
    <message>
      <source>To set up a position, click or drag the cards, or type them: 7H, 10S, QD.</source>
      <translation>Para montar uma posição, clique nas cartas, arraste-as ou digite-as: 7H, 10S, QD.</translation>
    </message>
    <message>
      <source>To the end</source>
      <translation>Para o fim</translation>
    </message>
    <message>
      <source>To the first or the last column or row</source>
      <translation>Para a primeira ou a última coluna ou fileira</translation>
    </message>
    <message>
      <source>To the start</source>
      <translation>Para o início</translation>
    </message>
    <message>
      <source>To&amp;day's Round</source>
      <translation>Rodada de &amp;hoje</translation>
    </message>
    <message>
      <source>Today's deal of this game</source>
      <translation>O desafio de hoje deste jogo</translation>
    </message>
    <message>
      <source>Today's round</source>
      <translation>Rodada de hoje</translation>
    </message>
    <message>
      <source>Today's round is done. There is a new one tomorrow.</source>
      <translation>A rodada de hoje está concluída. Amanhã tem outra.</translation>
    </message>
    <message>
      <source>Today's round is one of these deals, and then the puzzle. Everyone gets the same.</source>
      <translation>A rodada de hoje é um destes desafios e depois o problema. São os mesmos para todos.</translation>
    </message>
    <message>
      <source>Today's round is waiting. The tours and the games are here too</source>
      <translation>A rodada de hoje está à sua espera. As trilhas e os jogos também ficam aqui</translation>
    </message>
    <message>
      <source>Today's round, the tours and the games</source>
      <translation>A rodada de hoje, as trilhas e os jogos</translation>
    </message>
    <message>
      <source>Today, {date}: {state}</source>
      <translation>Hoje, {date}: {state}</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Barra de ferramentas</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Assunto</translation>
    </message>
    <message>
      <source>Totals, streaks and the list of past games start again from nothing. The tours keep their stars.</source>
      <translation>Os totais, as séries e o histórico recomeçam do zero. As trilhas mantêm suas estrelas.</translation>
    </message>
    <message>
      <source>Tour</source>
      <translation>Trilha</translation>
    </message>
    <message>
      <source>Tour {place}</source>
      <comment>the place of a deal in it</comment>
      <translation>Trilha {place}</translation>
    </message>
    <message>
      <source>Tours</source>
      <translation>Trilhas</translation>
    </message>
    <message>
      <source>Tried</source>
      <translation>Tentado</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Tentar de novo</translation>
    </message>
    <message>
      <source>Try for the second star</source>
      <translation>Tentar a segunda estrela</translation>
    </message>
    <message>
      <source>Try for the third star</source>
      <translation>Tentar a terceira estrela</translation>
    </message>
    <message>
      <source>Try it yourself</source>
      <translation>Tente você</translation>
    </message>
    <message>
      <source>Try moves out with Undo</source>
      <translation>Teste jogadas com Desfazer</translation>
    </message>
    <message>
      <source>Two-cell FreeCell</source>
      <translation>FreeCell com duas células</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next column. Delete takes a card off.</source>
      <translation>Digite uma carta, como 7H. Enter começa a próxima coluna. Delete retira uma carta.</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next row. Delete takes a card off.</source>
      <translation>Digite uma carta, como 7H. Enter começa a próxima fileira. Delete retira uma carta.</translation>
    </message>
    <message>
      <source>Type a rank, then C, D, H or S for its suit.</source>
      <translation>Digite o valor e depois o naipe: C (Paus), D (Ouros), H (Copas) ou S (Espadas).</translation>
    </message>
    <message numerus="yes">
      <source>Typically {now} in your last %n win(s) without help, and {before} before that.</source>
      <translation>
        <numerusform>Em geral, {now} na sua última vitória (%n) sem ajuda; antes, {before}.</numerusform>
        <numerusform>Em geral, {now} nas suas últimas %n vitórias sem ajuda; antes, {before}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Uncover the {card}</source>
      <translation>Expor {card:o}</translation>
    </message>
    <message>
      <source>Uncovers the {card}, which has to move too.</source>
      <translation>Expõe {card:o}, que também precisa sair dali.</translation>
    </message>
    <message>
      <source>Uncovers the {card}.</source>
      <translation>Expõe {card:o}.</translation>
    </message>
    <message>
      <source>Uncovers the {host} to take the {card}.</source>
      <translation>Expõe {host:o} para receber {card:o}.</translation>
    </message>
    <message>
      <source>Under way</source>
      <translation>Em andamento</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>Undo is free, and never counts as help.</source>
      <translation>Desfazer não custa nada e nunca conta como ajuda.</translation>
    </message>
    <message numerus="yes">
      <source>Undo was used %n time(s)</source>
      <translation>
        <numerusform>Desfazer foi usado %n vez</numerusform>
        <numerusform>Desfazer foi usado %n vezes</numerusform>
      </translation>
    </message>
    <message>
      <source>Undone: {move}</source>
      <translation>Jogada desfeita: {move}</translation>
    </message>
    <message>
      <source>Unlike in Klondike, a card goes only on the next higher card of its own suit. Put the {card} on the {host}.</source>
      <translation>Ao contrário do Klondike, uma carta só vai sobre a carta logo acima, do mesmo naipe. Coloque {card:o} sobre {host:o}.</translation>
    </message>
    <message>
      <source>Unlike in Klondike, colour does not matter: a card goes on any card one rank higher. Only the last card of a column can move. Put the {card} on the {host} to free the {ace}.</source>
      <translation>Ao contrário do Klondike, a cor não importa: uma carta vai sobre qualquer outra de valor logo acima. Só a última carta de uma coluna se move. Coloque {card:o} sobre {host:o} para liberar {ace:o}.</translation>
    </message>
    <message>
      <source>Unwinnable deal</source>
      <translation>Sem solução</translation>
    </message>
    <message>
      <source>Up or down a column, then to the next pile</source>
      <translation>Para cima ou para baixo na coluna, depois para a próxima pilha</translation>
    </message>
    <message>
      <source>Value an empty column above a cell</source>
      <translation>Prefira uma coluna vazia a uma célula</translation>
    </message>
    <message>
      <source>Waiting for you</source>
      <translation>À sua espera</translation>
    </message>
    <message>
      <source>Walnut</source>
      <translation>Nogueira</translation>
    </message>
    <message>
      <source>Warm-up {number} of {count}</source>
      <translation>Aquecimento {number} de {count}</translation>
    </message>
    <message>
      <source>Warm-ups are not rated. They show Baker where to start you.</source>
      <translation>Os aquecimentos não valem pontos. Eles mostram ao Baker o seu nível inicial.</translation>
    </message>
    <message>
      <source>Weak: {solved} of {tried}</source>
      <translation>Fraco: {solved} de {tried}</translation>
    </message>
    <message>
      <source>Well above your rating</source>
      <translation>Bem acima da sua pontuação</translation>
    </message>
    <message>
      <source>Well below your rating</source>
      <translation>Bem abaixo da sua pontuação</translation>
    </message>
    <message>
      <source>Well seen</source>
      <translation>Boa sacada</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>O que conta</translation>
    </message>
    <message>
      <source>What every answer needs: {ideas}.</source>
      <translation>O que toda solução exige: {ideas}.</translation>
    </message>
    <message>
      <source>Wheat</source>
      <translation>Trigo</translation>
    </message>
    <message>
      <source>When a card fits in two places, choose the one that hides nothing you need.</source>
      <translation>Quando uma carta encaixa em dois lugares, escolha o que não esconde nada de que você precise.</translation>
    </message>
    <message>
      <source>When a card waits</source>
      <translation>Quando uma carta espera</translation>
    </message>
    <message>
      <source>When a move loses a game, it becomes a puzzle here.</source>
      <translation>Quando uma jogada faz você perder a partida, ela vira um problema aqui.</translation>
    </message>
    <message>
      <source>When no more cards can go home, Baker says so, and offers to go back to where the game could still be won. For easier deals, click the game's name.</source>
      <translation>Quando nenhuma outra carta pode ir para a base, o Baker avisa e oferece retroceder até onde ainda era possível vencer. Para distribuições mais fáceis, clique no nome do jogo.</translation>
    </message>
    <message>
      <source>When this is off, one click selects a card and a second places it.</source>
      <translation>Sem esta opção, um clique seleciona a carta e outro a coloca no lugar.</translation>
    </message>
    <message>
      <source>When you are stuck</source>
      <translation>Quando você travar</translation>
    </message>
    <message>
      <source>Whether the &amp;game can still be won</source>
      <translation>Se ainda é possível &amp;vencer</translation>
    </message>
    <message>
      <source>Which game?</source>
      <translation>Qual jogo?</translation>
    </message>
    <message>
      <source>Which {card} is the wrong one?</source>
      <translation>Qual {card} está a mais?</translation>
    </message>
    <message>
      <source>Whoever opens it in Baker gets the same puzzle.</source>
      <translation>Quem o abrir no Baker recebe o mesmo problema.</translation>
    </message>
    <message>
      <source>Why cards fly home</source>
      <translation>Por que as cartas vão sozinhas</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>Por quê?</translation>
    </message>
    <message>
      <source>Win a deal, and its stars and moves will show here.</source>
      <translation>Vença uma distribuição para ver aqui as estrelas e as jogadas.</translation>
    </message>
    <message>
      <source>Win from here.</source>
      <translation>Vença a partir daqui.</translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s) for three stars, or in {more} for two. Moves home are free.</source>
      <translation>
        <numerusform>Vença em %n jogada para ganhar três estrelas, ou em {more} para duas. Levar à base não conta.</numerusform>
        <numerusform>Vença em %n jogadas para ganhar três estrelas, ou em {more} para duas. Levar à base não conta.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s).</source>
      <translation>
        <numerusform>Vença em %n jogada.</numerusform>
        <numerusform>Vença em %n jogadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Win one of today's deals to start a streak.</source>
      <translation>Vença um dos desafios de hoje para começar uma série.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Taxa de vitórias</translation>
    </message>
    <message>
      <source>Winnable</source>
      <translation>Tem solução</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Vence</translation>
    </message>
    <message numerus="yes">
      <source>Wins in %n</source>
      <translation>
        <numerusform>Vence em %n</numerusform>
        <numerusform>Vence em %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Wins the game.</source>
      <translation>Vence a partida.</translation>
    </message>
    <message numerus="yes">
      <source>With %n cell(s), it can be won from the start.</source>
      <translation>
        <numerusform>Com %n célula, é possível vencer desde o início.</numerusform>
        <numerusform>Com %n células, é possível vencer desde o início.</numerusform>
      </translation>
    </message>
    <message>
      <source>With each cell in use, fewer cards can move together. With no free cell or empty column, only one card moves.</source>
      <translation>A cada célula ocupada, menos cartas podem se mover juntas. Sem célula livre nem coluna vazia, só uma carta se move.</translation>
    </message>
    <message>
      <source>With two cells free, all three cards go onto the {host}, and that frees the {low}.</source>
      <translation>Com duas células livres, as três cartas vão sobre {host:o}, e isso libera {low:o}.</translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), and no shorter win is known.</source>
      <translation>
        <numerusform>Vitória em %n jogada, e não se conhece outra mais curta.</numerusform>
        <numerusform>Vitória em %n jogadas, e não se conhece outra mais curta.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>Vitória em %n jogada, o mínimo possível.</numerusform>
        <numerusform>Vitória em %n jogadas, o mínimo possível.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s).</source>
      <translation>
        <numerusform>Vitória em %n jogada.</numerusform>
        <numerusform>Vitória em %n jogadas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The best known is {best}.</source>
      <translation>
        <numerusform>Vitória em %n jogada. A melhor marca conhecida é {best}.</numerusform>
        <numerusform>Vitória em %n jogadas. A melhor marca conhecida é {best}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The fewest possible is {best}.</source>
      <translation>
        <numerusform>Vitória em %n jogada. O mínimo possível é {best}.</numerusform>
        <numerusform>Vitória em %n jogadas. O mínimo possível é {best}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Won on a later day</source>
      <translation>Vitória em um dia posterior</translation>
    </message>
    <message>
      <source>Won with help</source>
      <translation>Vitória com ajuda</translation>
    </message>
    <message>
      <source>Won with help</source>
      <comment>a count of games</comment>
      <translation>Vitórias com ajuda</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Vitória sem ajuda</translation>
    </message>
    <message>
      <source>Won without help</source>
      <comment>a count of games</comment>
      <translation>Vitórias sem ajuda</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <translation>Venceu {won} de {played}</translation>
    </message>
    <message>
      <source>Won! The {ten} needed the {jack}. Before you send a card home, ask whether another card still needs it.</source>
      <translation>Vitória! {ten:O} precisava {jack:do}. Antes de levar uma carta à base, veja se outra ainda precisa dela.</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all, and use it to reach the Aces.</source>
      <translation>Descubra como esvaziar uma fileira antes de qualquer jogada, e use-a para chegar aos Ases.</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all. Keep the home piles level, because a card that is home can no longer hold another.</source>
      <translation>Descubra como esvaziar uma fileira antes de qualquer jogada. Mantenha as bases niveladas, pois uma carta na base não serve mais de apoio para outra.</translation>
    </message>
    <message>
      <source>Work towards getting the {card} home.</source>
      <translation>Procure levar {card:o} à base.</translation>
    </message>
    <message>
      <source>Working out whether this can be won</source>
      <translation>Calculando se é possível vencer</translation>
    </message>
    <message>
      <source>You are getting closer to the fewest moves.</source>
      <translation>Você está chegando mais perto do mínimo de jogadas.</translation>
    </message>
    <message>
      <source>You are holding steady.</source>
      <translation>Seus resultados estão estáveis.</translation>
    </message>
    <message>
      <source>You are ready</source>
      <translation>Tudo pronto</translation>
    </message>
    <message>
      <source>You can try it again, without help, from the Learn page.</source>
      <translation>Você pode tentar de novo, sem ajuda, na página Aprender.</translation>
    </message>
    <message numerus="yes">
      <source>You have %n cell(s).</source>
      <translation>
        <numerusform>Você tem %n célula.</numerusform>
        <numerusform>Você tem %n células.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have no cells.</source>
      <translation>Você não tem células.</translation>
    </message>
    <message>
      <source>You have no move left.</source>
      <translation>Você não tem mais jogadas.</translation>
    </message>
    <message>
      <source>You have tried this one before</source>
      <translation>Você já tentou este antes</translation>
    </message>
    <message>
      <source>You have tried this one before, so it does not change your rating</source>
      <translation>Você já tentou este, então ele não muda sua pontuação</translation>
    </message>
    <message>
      <source>You have won every deal of the tour</source>
      <translation>Você venceu todas as distribuições da trilha</translation>
    </message>
    <message>
      <source>You have won this deal before, so your streak and your stars are safe.</source>
      <translation>Você já venceu esta distribuição, então sua série e suas estrelas estão a salvo.</translation>
    </message>
    <message>
      <source>You kept clear of every move that loses.</source>
      <translation>Você evitou todas as jogadas que levam à derrota.</translation>
    </message>
    <message>
      <source>You know all that you need for a whole game.</source>
      <translation>Você já sabe tudo de que precisa para uma partida inteira.</translation>
    </message>
    <message>
      <source>You left this one half played</source>
      <translation>Você deixou este pela metade</translation>
    </message>
    <message>
      <source>You may need that place for another card.</source>
      <translation>Você pode precisar daquele lugar para outra carta.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Você venceu!</translation>
    </message>
    <message>
      <source>You worked on a copy of this one, which counts as help</source>
      <translation>Você trabalhou em uma cópia deste, o que conta como ajuda</translation>
    </message>
    <message>
      <source>Your best time and fewest moves come only from wins without help, at the first attempt at a deal.</source>
      <translation>Para seu melhor tempo e seu recorde de jogadas, só contam as vitórias sem ajuda na primeira tentativa de uma distribuição.</translation>
    </message>
    <message>
      <source>Your data</source>
      <translation>Seus dados</translation>
    </message>
    <message>
      <source>Your data folder is missing. What you play now goes into it when it is back.</source>
      <translation>Sua pasta de dados não foi encontrada. O que você jogar agora vai para ela quando ela voltar.</translation>
    </message>
    <message>
      <source>Your fewest moves yet</source>
      <translation>Novo recorde de jogadas</translation>
    </message>
    <message>
      <source>Your first rating: {rating}</source>
      <translation>Sua primeira pontuação: {rating}</translation>
    </message>
    <message>
      <source>Your first win at this level: {level}</source>
      <translation>Sua primeira vitória neste nível: {level}</translation>
    </message>
    <message>
      <source>Your first win in {game}</source>
      <translation>Sua primeira vitória em {game}</translation>
    </message>
    <message>
      <source>Your game is saved.</source>
      <translation>Sua partida está salva.</translation>
    </message>
    <message>
      <source>Your games are now kept in {folder}</source>
      <translation>Suas partidas agora ficam em {folder}</translation>
    </message>
    <message>
      <source>Your latest changes could not be saved.</source>
      <translation>Não foi possível salvar suas últimas alterações.</translation>
    </message>
    <message>
      <source>Your latest win at a first attempt took the fewest moves known.</source>
      <translation>Sua última vitória de primeira tentativa igualou a melhor marca conhecida.</translation>
    </message>
    <message numerus="yes">
      <source>Your latest win at a first attempt was %n move(s) over the fewest known.</source>
      <translation>
        <numerusform>Sua última vitória de primeira tentativa ficou a %n jogada da melhor marca conhecida.</numerusform>
        <numerusform>Sua última vitória de primeira tentativa ficou a %n jogadas da melhor marca conhecida.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your losing moves</source>
      <translation>Suas jogadas perdedoras</translation>
    </message>
    <message>
      <source>Your mistakes</source>
      <translation>Seus erros</translation>
    </message>
    <message>
      <source>Your other game waits as you left it.</source>
      <translation>Sua outra partida espera como você a deixou.</translation>
    </message>
    <message>
      <source>Your own puzzle</source>
      <translation>Problema sob medida</translation>
    </message>
    <message>
      <source>Your own puzzles</source>
      <translation>Problemas sob medida</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>Sua imagem</translation>
    </message>
    <message>
      <source>Your picture…</source>
      <translation>Sua imagem…</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>Sua pontuação</translation>
    </message>
    <message>
      <source>Your rating rises as you solve puzzles. Baker picks them to suit it.</source>
      <translation>Sua pontuação sobe conforme você resolve problemas. O Baker os escolhe de acordo com ela.</translation>
    </message>
    <message>
      <source>Your rating, puzzle by puzzle</source>
      <translation>Sua pontuação, problema a problema</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Sua pontuação: {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>Sua pontuação: {rating} ({change})</translation>
    </message>
    <message>
      <source>Your record of puzzles</source>
      <translation>Seu registro de problemas</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>Seus resultados</translation>
    </message>
    <message>
      <source>Your saved game ({game})</source>
      <translation>Sua partida salva ({game})</translation>
    </message>
    <message>
      <source>Your settings</source>
      <translation>Suas opções</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>Sua vez</translation>
    </message>
    <message>
      <source>a check</source>
      <translation>uma verificação</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <comment>the pattern of a date, in Qt's letters: 5 Jan 2026</comment>
      <translation>d 'de' MMM 'de' yyyy</translation>
    </message>
    <message>
      <source>going back</source>
      <translation>retrocesso</translation>
    </message>
    <message>
      <source>good find</source>
      <translation>belo achado</translation>
    </message>
    <message>
      <source>hints</source>
      <translation>dicas</translation>
    </message>
    <message>
      <source>loses</source>
      <translation>perde</translation>
    </message>
    <message>
      <source>loses the game</source>
      <translation>perde a partida</translation>
    </message>
    <message>
      <source>of {fewest}</source>
      <comment>follows the count of moves: 6 of 12</comment>
      <translation>de {fewest}</translation>
    </message>
    <message>
      <source>of ~{fewest}</source>
      <comment>the same, while 12 is only the best known</comment>
      <translation>de ~{fewest}</translation>
    </message>
    <message>
      <source>solution</source>
      <translation>solução</translation>
    </message>
    <message>
      <source>study</source>
      <translation>estudo</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>sugerida</translation>
    </message>
    <message numerus="yes">
      <source>the win is %n move(s) longer</source>
      <translation>
        <numerusform>a vitória leva %n jogada a mais</numerusform>
        <numerusform>a vitória leva %n jogadas a mais</numerusform>
      </translation>
    </message>
    <message>
      <source>tried in Study</source>
      <translation>testada no Estudo</translation>
    </message>
    <message>
      <source>undone</source>
      <translation>desfeita</translation>
    </message>
    <message>
      <source>{card} home</source>
      <translation>{card} para a base</translation>
    </message>
    <message>
      <source>{card} onto {host}</source>
      <translation>{card} sobre {host}</translation>
    </message>
    <message>
      <source>{card} to a cell</source>
      <translation>{card} para célula</translation>
    </message>
    <message>
      <source>{card} to an empty column</source>
      <translation>{card} para coluna vazia</translation>
    </message>
    <message>
      <source>{card} to an empty row</source>
      <translation>{card} para fileira vazia</translation>
    </message>
    <message>
      <source>{card}, missing</source>
      <translation>{card}, faltando</translation>
    </message>
    <message>
      <source>{card}, on the table twice: {pile}</source>
      <translation>{card}, duas vezes na mesa: {pile}</translation>
    </message>
    <message>
      <source>{card}, placed</source>
      <translation>{card}, já no lugar</translation>
    </message>
    <message>
      <source>{card}: {pile}</source>
      <translation>{card}: {pile}</translation>
    </message>
    <message>
      <source>{date}: {state}</source>
      <translation>{date}: {state}</translation>
    </message>
    <message>
      <source>{fault} You are playing with Baker's own cards.</source>
      <translation>{fault} Você está jogando com as cartas do próprio Baker.</translation>
    </message>
    <message>
      <source>{fault}. It would fit {games}</source>
      <translation>{fault}. Serviria para {games}</translation>
    </message>
    <message>
      <source>{fault}. {other}</source>
      <translation>{fault}. {other}</translation>
    </message>
    <message>
      <source>{file}: could not be read. Baker will try again.</source>
      <translation>{file}: não foi possível ler o arquivo. O Baker vai tentar de novo.</translation>
    </message>
    <message>
      <source>{file}: damaged. It is kept aside, and any readable part is back.</source>
      <translation>{file}: arquivo danificado. Ele foi guardado à parte, e o que estava legível foi restaurado.</translation>
    </message>
    <message>
      <source>{file}: damaged. Its last good copy is back.</source>
      <translation>{file}: arquivo danificado. A última cópia boa foi restaurada.</translation>
    </message>
    <message>
      <source>{file}: from a newer Baker. It is left as it is.</source>
      <translation>{file}: arquivo de um Baker mais novo. Ele fica como está.</translation>
    </message>
    <message>
      <source>{game} #{deal}</source>
      <translation>{game} #{deal}</translation>
    </message>
    <message>
      <source>{game} #{deal}, daily deal</source>
      <translation>{game} #{deal}, desafio diário</translation>
    </message>
    <message>
      <source>{game} ({id})</source>
      <translation>{game} ({id})</translation>
    </message>
    <message>
      <source>{game} can have from {least} to {most} cells</source>
      <translation>{game} pode ter de {least} a {most} células</translation>
    </message>
    <message>
      <source>{game} has no puzzle '{word}'. It may come from a newer version of Baker</source>
      <translation>{game} não tem o problema '{word}'. Talvez ele seja de uma versão mais nova do Baker</translation>
    </message>
    <message>
      <source>{game} has none of its own, and this game is the most like it.</source>
      <translation>{game} não tem curso próprio, e este é o jogo mais parecido.</translation>
    </message>
    <message>
      <source>{game} has {columns} columns, but this board has {count}</source>
      <translation>{game} tem {columns} colunas, mas este tabuleiro tem {count}</translation>
    </message>
    <message numerus="yes">
      <source>{game} starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>{game} começa com %n Ás na base.</numerusform>
        <numerusform>{game} começa com %n Ases na base.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{game}, %n cell(s)</source>
      <translation>
        <numerusform>{game}, %n célula</numerusform>
        <numerusform>{game}, %n células</numerusform>
      </translation>
    </message>
    <message>
      <source>{game}, Kings only</source>
      <translation>{game}, só Reis</translation>
    </message>
    <message>
      <source>{game}, any card fills</source>
      <translation>{game}, qualquer carta ocupa</translation>
    </message>
    <message>
      <source>{game}, columns stay empty</source>
      <translation>{game}, colunas ficam vazias</translation>
    </message>
    <message>
      <source>{game}, custom board</source>
      <translation>{game}, tabuleiro personalizado</translation>
    </message>
    <message>
      <source>{game}, daily deal of {date}</source>
      <translation>{game}, desafio diário de {date}</translation>
    </message>
    <message>
      <source>{game}, house rules</source>
      <translation>{game}, regras da casa</translation>
    </message>
    <message>
      <source>{game}, no cells</source>
      <translation>{game}, sem células</translation>
    </message>
    <message>
      <source>{game}, puzzle</source>
      <translation>{game}, problema</translation>
    </message>
    <message>
      <source>{game}, rows stay empty</source>
      <translation>{game}, fileiras ficam vazias</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <translation>{month} de {year}</translation>
    </message>
    <message>
      <source>{move}. Then home: {cards}</source>
      <translation>{move}. Depois, para a base: {cards}</translation>
    </message>
    <message>
      <source>{move}. {count}</source>
      <translation>{move}. {count}</translation>
    </message>
    <message>
      <source>{move}: {reason}</source>
      <translation>{move}. {reason}</translation>
    </message>
    <message>
      <source>{name} cannot be opened.</source>
      <translation>Não é possível abrir {name}.</translation>
    </message>
    <message>
      <source>{name} cannot be saved.</source>
      <translation>Não é possível salvar {name}.</translation>
    </message>
    <message>
      <source>{name} could not be written.</source>
      <translation>Não foi possível gravar {name}.</translation>
    </message>
    <message>
      <source>{name} is damaged, so Baker cannot show it.</source>
      <translation>O arquivo {name} está danificado, e o Baker não pode exibi-lo.</translation>
    </message>
    <message>
      <source>{name} is not a JPEG or PNG picture.</source>
      <translation>{name} não é uma imagem JPEG nem PNG.</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may have up to {most} megapixels.</source>
      <translation>{name} é grande demais. Uma imagem pode ter até {most} megapixels.</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may take up to {most} MB.</source>
      <translation>{name} é grande demais. Uma imagem pode ocupar até {most} MB.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} de {count}</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>{number}. {move}</source>
      <translation>{number}. {move}</translation>
    </message>
    <message>
      <source>{pile} ({grade})</source>
      <translation>{pile} ({grade})</translation>
    </message>
    <message>
      <source>{pile}, after the {card}</source>
      <translation>{pile}, depois {card:do}</translation>
    </message>
    <message>
      <source>{pile}, before the {card}</source>
      <translation>{pile}, antes {card:do}</translation>
    </message>
    <message>
      <source>{pile}, card {number}</source>
      <translation>{pile}, carta {number}</translation>
    </message>
    <message>
      <source>{pile}, closed</source>
      <translation>{pile}, fechada</translation>
    </message>
    <message>
      <source>{pile}, covered by {count}</source>
      <translation>{pile}, cartas por cima: {count}</translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <translation>{pile}, vazia</translation>
    </message>
    <message>
      <source>{pile}, takes a King</source>
      <translation>{pile}, recebe um Rei</translation>
    </message>
    <message numerus="yes">
      <source>{stars} of %n star(s)</source>
      <translation>
        <numerusform>{stars} de %n estrela</numerusform>
        <numerusform>{stars} de %n estrelas</numerusform>
      </translation>
    </message>
    <message>
      <source>“{name}” is not a deck of cards for KPatience.</source>
      <translation>“{name}” não é um baralho do KPatience.</translation>
    </message>
  </context>
</TS>
