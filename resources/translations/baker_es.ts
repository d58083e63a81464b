<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>Baker</name>
    <message>
      <source>#{deal}</source>
      <translation>n.º {deal}</translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) can move at once</source>
      <translation>
        <numerusform>Se puede mover %n carta a la vez</numerusform>
        <numerusform>Se pueden mover %n cartas a la vez</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more game(s) under way</source>
      <translation>
        <numerusform>%n partida más en curso</numerusform>
        <numerusform>%n partidas más en curso</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more warm-up(s), and you have a rating.</source>
      <translation>
        <numerusform>%n calentamiento más y tendrás puntuación.</numerusform>
        <numerusform>%n calentamientos más y tendrás puntuación.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s)</source>
      <translation>
        <numerusform>%n jugada</numerusform>
        <numerusform>%n jugadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) in {time}</source>
      <translation>
        <numerusform>%n jugada en {time}</numerusform>
        <numerusform>%n jugadas en {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) left</source>
      <translation>
        <numerusform>Queda %n jugada</numerusform>
        <numerusform>Quedan %n jugadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the best known is {fewest}</source>
      <translation>
        <numerusform>%n jugada, y la mejor marca conocida es {fewest}</numerusform>
        <numerusform>%n jugadas, y la mejor marca conocida es {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the fewest is {fewest}</source>
      <translation>
        <numerusform>%n jugada, y el mínimo es {fewest}</numerusform>
        <numerusform>%n jugadas, y el mínimo es {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), counting those home, in {time}</source>
      <translation>
        <numerusform>%n jugada, con las subidas a la base, en {time}</numerusform>
        <numerusform>%n jugadas, con las subidas a la base, en {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) where you went wrong</source>
      <translation>
        <numerusform>%n posición en la que te equivocaste</numerusform>
        <numerusform>%n posiciones en las que te equivocaste</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) that you missed</source>
      <translation>
        <numerusform>%n problema que fallaste</numerusform>
        <numerusform>%n problemas que fallaste</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) to retry</source>
      <translation>
        <numerusform>%n problema por reintentar</numerusform>
        <numerusform>%n problemas por reintentar</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n estrella</numerusform>
        <numerusform>%n estrellas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), with help</source>
      <translation>
        <numerusform>%n estrella, con ayuda</numerusform>
        <numerusform>%n estrellas, con ayuda</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), {unaided} without help</source>
      <translation>
        <numerusform>%n estrella, {unaided} sin ayuda</numerusform>
        <numerusform>%n estrellas, {unaided} sin ayuda</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row</source>
      <translation>
        <numerusform>%n victoria seguida</numerusform>
        <numerusform>%n victorias seguidas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row: your longest streak</source>
      <translation>
        <numerusform>%n victoria seguida: tu mejor racha</numerusform>
        <numerusform>%n victorias seguidas: tu mejor racha</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About Baker</source>
      <translation>&amp;Acerca de Baker</translation>
    </message>
    <message>
      <source>&amp;Back to That Game</source>
      <translation>&amp;Volver a esa partida</translation>
    </message>
    <message>
      <source>&amp;Cards and Table</source>
      <translation>&amp;Cartas y mesa</translation>
    </message>
    <message>
      <source>&amp;Cells</source>
      <translation>&amp;Celdas</translation>
    </message>
    <message>
      <source>&amp;Check: Can It Still Be Won?</source>
      <translation>&amp;Comprobar: ¿aún se puede ganar?</translation>
    </message>
    <message>
      <source>&amp;Choose a Game</source>
      <translation>Elegir un &amp;juego</translation>
    </message>
    <message>
      <source>&amp;Double-tap sends a card home</source>
      <translation>&amp;Doble toque para subir a la base</translation>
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
      <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>J&amp;uego</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <comment>a menu</comment>
      <translation>&amp;Juego</translation>
    </message>
    <message>
      <source>&amp;Give Up</source>
      <translation>&amp;Abandonar</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Pista</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
      <source>&amp;Keep</source>
      <translation>&amp;Conservar</translation>
    </message>
    <message>
      <source>&amp;Keep Playing</source>
      <translation>&amp;Seguir jugando</translation>
    </message>
    <message>
      <source>&amp;Larger Text</source>
      <translation>A&amp;umentar el texto</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>&amp;Aprender</translation>
    </message>
    <message>
      <source>&amp;Make It {card}</source>
      <translation>Cambiar &amp;por {card}</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <comment>a setting</comment>
      <translation>Silen&amp;ciar</translation>
    </message>
    <message>
      <source>&amp;New Deal</source>
      <translation>&amp;Nuevo reparto</translation>
    </message>
    <message>
      <source>&amp;Next Column</source>
      <translation>Otra &amp;columna</translation>
    </message>
    <message>
      <source>&amp;Next Row</source>
      <translation>Otra &amp;fila</translation>
    </message>
    <message>
      <source>&amp;Not Now</source>
      <translation>&amp;Ahora no</translation>
    </message>
    <message>
      <source>&amp;Nudge: Which Card to Aim For</source>
      <translation>&amp;Orientación: a qué carta apuntar</translation>
    </message>
    <message>
      <source>&amp;Number</source>
      <translation>&amp;Número</translation>
    </message>
    <message>
      <source>&amp;Open a File…</source>
      <translation>&amp;Abrir un archivo…</translation>
    </message>
    <message>
      <source>&amp;Paste Board, Moves or Link</source>
      <translation>&amp;Pegar tablero, jugadas o enlace</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Jugar</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <comment>a page of settings</comment>
      <translation>&amp;Juego</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>&amp;Progreso</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <source>&amp;Quit Anyway</source>
      <translation>&amp;Salir sin guardar</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <source>&amp;Reset</source>
      <translation>&amp;Borrar</translation>
    </message>
    <message>
      <source>&amp;Reset…</source>
      <translation>&amp;Borrar…</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>&amp;Reiniciar</translation>
    </message>
    <message>
      <source>&amp;Share…</source>
      <translation>&amp;Compartir…</translation>
    </message>
    <message>
      <source>&amp;Show Baker in</source>
      <translation>&amp;Mostrar Baker en</translation>
    </message>
    <message>
      <source>&amp;Show Solution</source>
      <translation>&amp;Mostrar la solución</translation>
    </message>
    <message>
      <source>&amp;Show the Hint</source>
      <translation>&amp;Mostrar la pista</translation>
    </message>
    <message>
      <source>&amp;Stay</source>
      <translation>&amp;Quedarme</translation>
    </message>
    <message>
      <source>&amp;Study</source>
      <translation>&amp;Estudiar</translation>
    </message>
    <message>
      <source>&amp;Study This Game</source>
      <translation>&amp;Estudiar esta partida</translation>
    </message>
    <message>
      <source>&amp;Take It Off</source>
      <translation>&amp;Quitarla</translation>
    </message>
    <message>
      <source>&amp;Tap a card to move it</source>
      <translation>&amp;Tocar una carta para moverla</translation>
    </message>
    <message>
      <source>&amp;Tour</source>
      <translation>&amp;Gira</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <source>&amp;Undo Reset</source>
      <translation>&amp;Restaurar</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <source>&amp;Volume</source>
      <translation>&amp;Volumen</translation>
    </message>
    <message>
      <source>&amp;Winnable deals only</source>
      <translation>&amp;Solo repartos ganables</translation>
    </message>
    <message>
      <source>'{word}' in '{remark}' may be a move. Put moves on a line of their own, or start the remark with #</source>
      <translation>«{word}», en «{remark}», podría ser una jugada. Pon las jugadas en una línea aparte o empieza el comentario con #</translation>
    </message>
    <message>
      <source>'{word}' is not a card</source>
      <translation>«{word}» no es una carta</translation>
    </message>
    <message>
      <source>'{word}' is not a deal number. Deals run from 1 to {last}</source>
      <translation>«{word}» no es un número de reparto. Los repartos van del 1 al {last}</translation>
    </message>
    <message>
      <source>'{word}' is not a link such as baker://freecell?deal=617</source>
      <translation>«{word}» no es un enlace como baker://freecell?deal=617</translation>
    </message>
    <message>
      <source>'{word}' is not a move such as 7H&gt;8S</source>
      <translation>«{word}» no es una jugada como 7H&gt;8S</translation>
    </message>
    <message>
      <source>'{word}' is not a number of cells</source>
      <translation>«{word}» no es un número de celdas</translation>
    </message>
    <message>
      <source>'{word}' is not a rule for empty columns. The rules are {fills}</source>
      <translation>«{word}» no es una regla para columnas vacías. Las reglas son {fills}</translation>
    </message>
    <message numerus="yes">
      <source>+%n move(s)</source>
      <translation>
        <numerusform>+%n jugada</numerusform>
        <numerusform>+%n jugadas</numerusform>
      </translation>
    </message>
    <message>
      <source>10 of {suit}</source>
      <translation>10 de {suit}|el=el [10 de {suit}]|El=El [10 de {suit}]|al=al [10 de {suit}]|del=del [10 de {suit}]</translation>
    </message>
    <message>
      <source>2 of {suit}</source>
      <translation>2 de {suit}|el=el [2 de {suit}]|El=El [2 de {suit}]|al=al [2 de {suit}]|del=del [2 de {suit}]</translation>
    </message>
    <message>
      <source>3 of {suit}</source>
      <translation>3 de {suit}|el=el [3 de {suit}]|El=El [3 de {suit}]|al=al [3 de {suit}]|del=del [3 de {suit}]</translation>
    </message>
    <message>
      <source>4 of {suit}</source>
      <translation>4 de {suit}|el=el [4 de {suit}]|El=El [4 de {suit}]|al=al [4 de {suit}]|del=del [4 de {suit}]</translation>
    </message>
    <message>
      <source>5 of {suit}</source>
      <translation>5 de {suit}|el=el [5 de {suit}]|El=El [5 de {suit}]|al=al [5 de {suit}]|del=del [5 de {suit}]</translation>
    </message>
    <message>
      <source>6 of {suit}</source>
      <translation>6 de {suit}|el=el [6 de {suit}]|El=El [6 de {suit}]|al=al [6 de {suit}]|del=del [6 de {suit}]</translation>
    </message>
    <message>
      <source>7 of {suit}</source>
      <translation>7 de {suit}|el=el [7 de {suit}]|El=El [7 de {suit}]|al=al [7 de {suit}]|del=del [7 de {suit}]</translation>
    </message>
    <message>
      <source>8 of {suit}</source>
      <translation>8 de {suit}|el=el [8 de {suit}]|El=El [8 de {suit}]|al=al [8 de {suit}]|del=del [8 de {suit}]</translation>
    </message>
    <message>
      <source>9 of {suit}</source>
      <translation>9 de {suit}|el=el [9 de {suit}]|El=El [9 de {suit}]|al=al [9 de {suit}]|del=del [9 de {suit}]</translation>
    </message>
    <message>
      <source>A board in JSON must be well formed, and have lists of cards under 'tableau piles'</source>
      <translation>Un tablero en JSON debe estar bien formado y tener listas de cartas en 'tableau piles'</translation>
    </message>
    <message>
      <source>A card can lie on only one other. Find that one before you use a cell.</source>
      <translation>Cada carta solo puede ir sobre una carta concreta. Encuéntrala antes de usar una celda.</translation>
    </message>
    <message>
      <source>A card goes home by itself as soon as it can, since nothing can need it then.</source>
      <translation>Una carta sube sola a la base en cuanto puede, pues ya ninguna otra la necesita.</translation>
    </message>
    <message>
      <source>A card goes on any card one higher, whatever its colour.</source>
      <translation>Una carta va sobre cualquiera de valor inmediatamente superior, sea del color que sea.</translation>
    </message>
    <message>
      <source>A card goes on any card one higher. An emptied column stays closed.</source>
      <translation>Una carta va sobre cualquiera de valor inmediatamente superior. La columna que se vacía queda cerrada.</translation>
    </message>
    <message>
      <source>A card goes on any uncovered card that is one higher: the {card} on any 8.</source>
      <translation>Una carta va sobre cualquier carta destapada de valor inmediatamente superior: {card:el} sobre cualquier 8.</translation>
    </message>
    <message>
      <source>A card goes on one a rank higher and of the other colour: the {card} on an 8 of Clubs or Spades.</source>
      <translation>Una carta va sobre otra de valor inmediatamente superior y del otro color: {card:el} sobre un 8 de tréboles o de picas.</translation>
    </message>
    <message>
      <source>A card goes on one higher, of the other colour.</source>
      <translation>Una carta va sobre otra de valor inmediatamente superior y del otro color.</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit.</source>
      <translation>Una carta solo va sobre la inmediatamente superior de su palo.</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit: the {card} on the {host}.</source>
      <translation>Una carta solo va sobre la inmediatamente superior de su palo: {card:el} sobre {host:el}.</translation>
    </message>
    <message>
      <source>A card that is home never comes back, so that choice can decide a game.</source>
      <translation>Una carta que sube a la base nunca vuelve, así que esa elección puede decidir una partida.</translation>
    </message>
    <message>
      <source>A card that is home stays there</source>
      <translation>Una carta que sube a la base se queda ahí</translation>
    </message>
    <message>
      <source>A card that lies on a lower one of its suit must move before that suit can finish.</source>
      <translation>Una carta que está sobre otra más baja de su palo debe moverse para poder completar ese palo.</translation>
    </message>
    <message>
      <source>A cell holds only one card</source>
      <translation>En una celda solo cabe una carta</translation>
    </message>
    <message>
      <source>A cell is a place to park any one card.</source>
      <translation>Una celda es un lugar donde dejar una sola carta, la que sea.</translation>
    </message>
    <message>
      <source>A cell is only lent. When its card fits on a column, you can have the cell back.</source>
      <translation>Una celda es solo un préstamo. Cuando su carta encaje en una columna, puedes recuperarla.</translation>
    </message>
    <message>
      <source>A chart begins with your next win of a deal at the first attempt.</source>
      <translation>El gráfico empezará con tu próxima victoria en el primer intento.</translation>
    </message>
    <message>
      <source>A close relative of Baker's Game, named for its eight cells.</source>
      <translation>Este pariente cercano de Baker's Game debe su nombre a sus ocho celdas.</translation>
    </message>
    <message>
      <source>A column that is emptied can never be filled again.</source>
      <translation>Una columna que se vacía ya no se puede volver a ocupar.</translation>
    </message>
    <message>
      <source>A custom board does not count in the statistics.</source>
      <translation>Un tablero personalizado no cuenta en las estadísticas.</translation>
    </message>
    <message numerus="yes">
      <source>A daily streak of %n day(s)</source>
      <translation>
        <numerusform>Racha diaria de %n día</numerusform>
        <numerusform>Racha diaria de %n días</numerusform>
      </translation>
    </message>
    <message>
      <source>A few minutes, on the table</source>
      <translation>Unos minutos, en la mesa</translation>
    </message>
    <message>
      <source>A game counts from your first move. Giving it up for another deal is a loss, unless the deal could never be won. Restarting, switching games and quitting are free.</source>
      <translation>Una partida cuenta desde tu primera jugada. Abandonarla por otro reparto es una derrota, salvo que el reparto fuera imposible de ganar. Reiniciar, cambiar de juego y salir no penalizan.</translation>
    </message>
    <message>
      <source>A guess. Look at the {card}.</source>
      <translation>Es una suposición. Fíjate en {card:el}.</translation>
    </message>
    <message>
      <source>A guess. Try to get the {card} home.</source>
      <translation>Es una suposición. Intenta subir {card:el} a la base.</translation>
    </message>
    <message>
      <source>A guess. {move}: {reason}</source>
      <translation>Es una suposición. {move}. {reason}</translation>
    </message>
    <message>
      <source>A harder one</source>
      <translation>Uno más difícil</translation>
    </message>
    <message>
      <source>A hint counts as help</source>
      <translation>Una pista cuenta como ayuda</translation>
    </message>
    <message>
      <source>A later try</source>
      <translation>Otro intento</translation>
    </message>
    <message>
      <source>A move that only prepares</source>
      <translation>Una jugada preparatoria</translation>
    </message>
    <message>
      <source>A much easier one</source>
      <translation>Uno mucho más fácil</translation>
    </message>
    <message>
      <source>A much harder one</source>
      <translation>Uno mucho más difícil</translation>
    </message>
    <message>
      <source>A new best time</source>
      <translation>Nuevo récord de tiempo</translation>
    </message>
    <message>
      <source>A new language takes effect when Baker next starts.</source>
      <translation>El nuevo idioma se aplicará la próxima vez que abras Baker.</translation>
    </message>
    <message>
      <source>A new rating takes big steps, until Baker knows you better.</source>
      <translation>Al principio la puntuación da grandes saltos, hasta que Baker te conoce mejor.</translation>
    </message>
    <message>
      <source>A past day can be played, but it does not mend the streak.</source>
      <translation>Puedes jugar el reparto de un día pasado, pero no recuperarás la racha.</translation>
    </message>
    <message>
      <source>A past day's deal does not mend the streak.</source>
      <translation>El reparto de un día pasado no recupera la racha.</translation>
    </message>
    <message>
      <source>A past game</source>
      <translation>Una partida anterior</translation>
    </message>
    <message>
      <source>A perfect game!</source>
      <translation>¡Partida perfecta!</translation>
    </message>
    <message>
      <source>A picture's bright parts are dimmed, so that the cards and words stand out.</source>
      <translation>Las zonas claras de la imagen se oscurecen para que resalten las cartas y el texto.</translation>
    </message>
    <message>
      <source>A position from a real deal, and a goal to reach. Any way that reaches it passes.</source>
      <translation>Una posición de un reparto real y un objetivo. Vale cualquier forma de alcanzarlo.</translation>
    </message>
    <message>
      <source>A puzzle that you miss waits here.</source>
      <translation>Los problemas que falles te esperarán aquí.</translation>
    </message>
    <message>
      <source>A row that is emptied can never be filled again.</source>
      <translation>Una fila que se vacía ya no se puede volver a ocupar.</translation>
    </message>
    <message>
      <source>A row's outer card is the one farthest from the home piles. In a narrow window the rows hang down as columns, and it is the lowest one.</source>
      <translation>La carta exterior de una fila es la más alejada de las bases. En una ventana estrecha, las filas cuelgan como columnas, y es la de más abajo.</translation>
    </message>
    <message>
      <source>A saved file</source>
      <translation>Un archivo guardado</translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), the last {unaided} without help.</source>
      <translation>
        <numerusform>Racha de %n día; últimos días sin ayuda: {unaided}.</numerusform>
        <numerusform>Racha de %n días; últimos días sin ayuda: {unaided}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), with some help.</source>
      <translation>
        <numerusform>Racha de %n día, con algo de ayuda.</numerusform>
        <numerusform>Racha de %n días, con algo de ayuda.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), without help.</source>
      <translation>
        <numerusform>Racha de %n día, sin ayuda.</numerusform>
        <numerusform>Racha de %n días, sin ayuda.</numerusform>
      </translation>
    </message>
    <message>
      <source>A stricter relative of FreeCell.</source>
      <translation>Un pariente más estricto de FreeCell.</translation>
    </message>
    <message>
      <source>A traditional solitaire, named for its thirteen columns. It has no connection with Baker's Game.</source>
      <translation>Un solitario tradicional que debe su nombre, «docena del panadero», a sus trece columnas. No tiene relación con Baker's Game.</translation>
    </message>
    <message>
      <source>A traditional solitaire. The home piles are the castle, and the rows besiege it.</source>
      <translation>Un solitario tradicional. Las bases son el castillo, y las filas lo asedian.</translation>
    </message>
    <message>
      <source>A traditional variant of Baker's Dozen.</source>
      <translation>Una variante tradicional de Baker's Dozen.</translation>
    </message>
    <message>
      <source>A traditional variant of Beleaguered Castle.</source>
      <translation>Una variante tradicional de Castillo asediado.</translation>
    </message>
    <message>
      <source>A variant of Baker's Dozen. Books and programs differ on its rules.</source>
      <translation>Una variante de Baker's Dozen. Sus reglas varían según el libro o el programa.</translation>
    </message>
    <message>
      <source>A variant that lies between Baker's Dozen and Spanish Patience.</source>
      <translation>Una variante a medio camino entre Baker's Dozen y Paciencia española.</translation>
    </message>
    <message>
      <source>A win counts as helped after a hint or a nudge, going back to a winnable position, the solution, Study, or being told that it is lost. Help stays with the deal, however often you play it. Undo is free.</source>
      <translation>Se considera que ganaste con ayuda si usaste una pista, una orientación, la solución o el Estudio, si retrocediste a una posición ganable o si Baker te dijo que la partida estaba perdida. La ayuda queda asociada al reparto, por muchas veces que lo juegues. Deshacer no penaliza.</translation>
    </message>
    <message numerus="yes">
      <source>A win in %n move(s) earns the third star.</source>
      <translation>
        <numerusform>Ganar en %n jugada da la tercera estrella.</numerusform>
        <numerusform>Ganar en %n jugadas da la tercera estrella.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A win in at most %n move(s) earns the second star.</source>
      <translation>
        <numerusform>Ganar en %n jugada o menos da la segunda estrella.</numerusform>
        <numerusform>Ganar en %n jugadas o menos da la segunda estrella.</numerusform>
      </translation>
    </message>
    <message>
      <source>A win of this deal will still count. It will be marked as helped, and set no record. Undo is always free. Baker says this only once.</source>
      <translation>Si ganas este reparto, la victoria contará igual, pero figurará como victoria con ayuda y no batirá ningún récord. Deshacer nunca penaliza. Baker solo lo avisa una vez.</translation>
    </message>
    <message>
      <source>A&amp;nimation</source>
      <translation>A&amp;nimación</translation>
    </message>
    <message>
      <source>About {share} of the deals can be won.</source>
      <translation>Se puede ganar cerca del {share} de los repartos.</translation>
    </message>
    <message>
      <source>Above your rating</source>
      <translation>Por encima de tu puntuación</translation>
    </message>
    <message>
      <source>Ace of {suit}</source>
      <translation>as de {suit}|el=el [as de {suit}]|El=El [as de {suit}]|al=al [as de {suit}]|del=del [as de {suit}]</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once all four cards one rank lower are home, since nothing can need it then.</source>
      <translation>Los ases y los doses suben solos a la base. Las demás cartas suben cuando ya están allí las cuatro de valor inmediatamente inferior, pues entonces ninguna puede necesitarlas.</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once both cards one rank lower and of the other colour are home, since nothing can need it then.</source>
      <translation>Los ases y los doses suben solos a la base. Las demás cartas suben cuando ya están allí las dos de valor inmediatamente inferior y del otro color, pues entonces ninguna puede necesitarlas.</translation>
    </message>
    <message>
      <source>After move {number}, {move}</source>
      <translation>Tras la jugada {number} ({move})</translation>
    </message>
    <message>
      <source>After sending the {card} home</source>
      <translation>Tras subir {card:el} a la base</translation>
    </message>
    <message>
      <source>After the suggested move, {move}</source>
      <translation>Tras la jugada sugerida, {move}</translation>
    </message>
    <message>
      <source>After trying to send the {card} home</source>
      <translation>Tras probar a subir {card:el} a la base</translation>
    </message>
    <message>
      <source>After trying {move} as move {number}</source>
      <translation>Tras probar {move} como jugada {number}</translation>
    </message>
    <message>
      <source>After {move}, the game cannot be won.</source>
      <translation>Tras jugar {move}, ya no se puede ganar.</translation>
    </message>
    <message>
      <source>After {move}, the puzzle cannot be solved.</source>
      <translation>Tras jugar {move}, el problema no se puede resolver.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Todos los juegos</translation>
    </message>
    <message>
      <source>Also there twice: {cards}</source>
      <translation>Otras cartas repetidas: {cards}</translation>
    </message>
    <message>
      <source>An &amp;empty column takes</source>
      <translation>Una columna &amp;vacía admite</translation>
    </message>
    <message>
      <source>An easier deal: {level}</source>
      <translation>Un reparto más fácil: {level}</translation>
    </message>
    <message>
      <source>An easier one</source>
      <translation>Uno más fácil</translation>
    </message>
    <message>
      <source>An empty column</source>
      <translation>Una columna vacía</translation>
    </message>
    <message>
      <source>An empty column cannot be filled</source>
      <translation>Una columna vacía no se puede ocupar</translation>
    </message>
    <message>
      <source>An empty column is worth more than a cell: it takes any card, or several in order.</source>
      <translation>Una columna vacía vale más que una celda: admite cualquier carta, o varias en orden.</translation>
    </message>
    <message>
      <source>An empty column takes any card, not only a King. While it stays empty, your runs can be twice as long. Put the {card} there to free the {nine}.</source>
      <translation>Una columna vacía admite cualquier carta, no solo un rey. Mientras siga vacía, puedes mover escaleras el doble de largas. Pon ahí {card:el} para liberar {nine:el}.</translation>
    </message>
    <message>
      <source>An empty row cannot be filled</source>
      <translation>Una fila vacía no se puede ocupar</translation>
    </message>
    <message numerus="yes">
      <source>An example and %n puzzle(s)</source>
      <translation>
        <numerusform>Un ejemplo y %n problema</numerusform>
        <numerusform>Un ejemplo y %n problemas</numerusform>
      </translation>
    </message>
    <message>
      <source>Another Baker is open, and does not answer.</source>
      <translation>Hay otro Baker abierto y no responde.</translation>
    </message>
    <message>
      <source>Another game</source>
      <translation>Otro juego</translation>
    </message>
    <message>
      <source>Another puzzle</source>
      <translation>Otro problema</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Cualquiera</translation>
    </message>
    <message>
      <source>Any card</source>
      <translation>Cualquier carta</translation>
    </message>
    <message>
      <source>Any card can start an empty column.</source>
      <translation>Cualquier carta puede ocupar una columna vacía.</translation>
    </message>
    <message>
      <source>Any card can start an empty row.</source>
      <translation>Cualquier carta puede ocupar una fila vacía.</translation>
    </message>
    <message>
      <source>Any position</source>
      <translation>Cualquier posición</translation>
    </message>
    <message>
      <source>Any win earns a star. One and a half times the fewest moves earns two, and the proved fewest three. Stars won with help are hollow. Three without help are a perfect game.</source>
      <translation>Toda victoria da una estrella. Con hasta una vez y media el mínimo de jugadas son dos, y con el mínimo demostrado, tres. Las estrellas ganadas con ayuda son huecas. Tres sin ayuda son una partida perfecta.</translation>
    </message>
    <message>
      <source>Art Cabral wrote it for the Macintosh. The towers are its cells.</source>
      <translation>Art Cabral lo programó para Macintosh. Las torres de su nombre son las celdas.</translation>
    </message>
    <message>
      <source>As in Klondike, a card goes on one that is a rank higher and of the other colour. Put the {card} on the {host}.</source>
      <translation>Como en el Klondike, una carta va sobre otra de valor inmediatamente superior y del otro color. Pon {card:el} sobre {host:el}.</translation>
    </message>
    <message>
      <source>As text, each by its card.</source>
      <translation>Como texto, indicando la carta de cada una.</translation>
    </message>
    <message>
      <source>At the start</source>
      <translation>Al principio</translation>
    </message>
    <message>
      <source>At the table, the M key turns the sound off and on.</source>
      <translation>En la mesa, la tecla M desactiva y activa el sonido.</translation>
    </message>
    <message>
      <source>Automatic moves</source>
      <translation>Jugadas automáticas</translation>
    </message>
    <message>
      <source>Average time</source>
      <translation>Tiempo medio</translation>
    </message>
    <message>
      <source>Back</source>
      <comment>of a card</comment>
      <translation>Reverso</translation>
    </message>
    <message>
      <source>Back at move {number}. From here the game can be won</source>
      <translation>De vuelta en la jugada {number}. Desde aquí se puede ganar</translation>
    </message>
    <message>
      <source>Back at the start. Redo brings your moves back</source>
      <translation>De vuelta al principio. Rehacer recupera tus jugadas</translation>
    </message>
    <message>
      <source>Back from home: {cards}</source>
      <translation>De vuelta de la base: {cards}</translation>
    </message>
    <message>
      <source>Back to game</source>
      <translation>A mi partida</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>A la mesa</translation>
    </message>
    <message>
      <source>Back to your game</source>
      <translation>Volver a tu partida</translation>
    </message>
    <message>
      <source>Baker cannot keep a copy of your picture: {cause}</source>
      <translation>Baker no puede guardar una copia de tu imagen: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot keep your games in {folder}</source>
      <translation>Baker no puede guardar tus partidas en {folder}</translation>
    </message>
    <message>
      <source>Baker cannot read which data folder you chose. Choose it again in Settings.</source>
      <translation>Baker no puede leer qué carpeta de datos elegiste. Vuelve a elegirla en Ajustes.</translation>
    </message>
    <message>
      <source>Baker cannot read {name}: {cause}</source>
      <translation>Baker no puede leer {name}: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot remove its copy of your picture: {cause}</source>
      <translation>Baker no puede eliminar su copia de tu imagen: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot save just now ({reason}). Play on: saving resumes when it can.</source>
      <translation>Baker no puede guardar ahora ({reason}). Sigue jugando: volverá a guardar cuando pueda.</translation>
    </message>
    <message>
      <source>Baker could not find a useful move here</source>
      <translation>Baker no encontró aquí ninguna jugada útil</translation>
    </message>
    <message>
      <source>Baker could not make a puzzle of that mistake.</source>
      <translation>Baker no pudo crear un problema a partir de ese error.</translation>
    </message>
    <message>
      <source>Baker could not work out whether this can be won</source>
      <translation>Baker no pudo determinar si se puede ganar</translation>
    </message>
    <message>
      <source>Baker looks for {folder} each time it starts. Settings can choose another folder.</source>
      <translation>Baker busca {folder} cada vez que se inicia. En Ajustes puedes elegir otra carpeta.</translation>
    </message>
    <message>
      <source>Baker played this one, so it does not count as your win.</source>
      <translation>Esta la jugó Baker, así que no cuenta como victoria tuya.</translation>
    </message>
    <message>
      <source>Baker plays the game to its end, and that will not count as your win.</source>
      <translation>Baker jugará la partida hasta el final, y no contará como victoria tuya.</translation>
    </message>
    <message>
      <source>Baker ran into an unexpected error.</source>
      <translation>Baker tuvo un error inesperado.</translation>
    </message>
    <message>
      <source>Baker uses no network. Save the file first, and then drop it here.</source>
      <translation>Baker no usa la red. Guarda primero el archivo y luego suéltalo aquí.</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>Baker's Dozen</translation>
    </message>
    <message>
      <source>Baker's Dozen made easier: any card fills an empty column.</source>
      <translation>Un Baker's Dozen más fácil: cualquier carta ocupa una columna vacía.</translation>
    </message>
    <message>
      <source>Baker's Dozen made harder: ten longer columns, and two Aces already home.</source>
      <translation>Un Baker's Dozen más difícil: diez columnas más largas y dos ases ya en las bases.</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Baker's Game</translation>
    </message>
    <message>
      <source>Baker's copy of your picture is missing or damaged. You can choose the picture again under View, Cards and Table.</source>
      <translation>La copia que Baker guarda de tu imagen falta o está dañada. Puedes volver a elegir la imagen en Ver, Cartas y mesa.</translation>
    </message>
    <message>
      <source>Banknote</source>
      <translation>Billete</translation>
    </message>
    <message>
      <source>Before move {number}</source>
      <translation>Antes de la jugada {number}</translation>
    </message>
    <message>
      <source>Before sending the {card} home</source>
      <translation>Antes de subir {card:el} a la base</translation>
    </message>
    <message>
      <source>Before you move, see where each of those cards could go.</source>
      <translation>Antes de mover, mira adónde podría ir cada una de ellas.</translation>
    </message>
    <message>
      <source>Before you send a card home, ask whether a lower card still needs to lie on it.</source>
      <translation>Antes de subir una carta a la base, piensa si otra más baja aún necesita ir sobre ella.</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>Castillo asediado</translation>
    </message>
    <message>
      <source>Beleaguered Castle made easier: cards that fit go home during the deal.</source>
      <translation>Un Castillo asediado más fácil: las cartas que encajan suben a la base durante el reparto.</translation>
    </message>
    <message>
      <source>Beleaguered Castle made harder: the Aces must be dug out too.</source>
      <translation>Un Castillo asediado más difícil: también hay que desenterrar los ases.</translation>
    </message>
    <message>
      <source>Below your rating</source>
      <translation>Por debajo de tu puntuación</translation>
    </message>
    <message>
      <source>Best known</source>
      <translation>Mejor marca</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Mejor racha</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Mejor tiempo</translation>
    </message>
    <message numerus="yes">
      <source>Better at move {number}: send %n card(s) home, then {move}. {reason}</source>
      <translation>
        <numerusform>Mejor en la jugada {number}: subir %n carta a la base y luego {move}. {reason}</numerusform>
        <numerusform>Mejor en la jugada {number}: subir %n cartas a las bases y luego {move}. {reason}</numerusform>
      </translation>
    </message>
    <message>
      <source>Better at move {number}: send every card home.</source>
      <translation>Mejor en la jugada {number}: subir todas las cartas a las bases.</translation>
    </message>
    <message>
      <source>Better at move {number}: {card} home, then {move}. {reason}</source>
      <translation>Mejor en la jugada {number}: {card} a la base y luego {move}. {reason}</translation>
    </message>
    <message>
      <source>Better at move {number}: {move}. {reason}</source>
      <translation>Mejor en la jugada {number}: {move}. {reason}</translation>
    </message>
    <message>
      <source>Bold</source>
      <translation>Llamativa</translation>
    </message>
    <message>
      <source>Bookmark</source>
      <translation>Marcar</translation>
    </message>
    <message>
      <source>Bookmarked</source>
      <translation>Con marcador</translation>
    </message>
    <message>
      <source>Bring a card back from a cell</source>
      <translation>Recupera una carta de una celda</translation>
    </message>
    <message>
      <source>Bring all 52 cards home: each home pile takes one suit, in order from Ace to King. A card that is home stays there.</source>
      <translation>Sube las 52 cartas a las bases: cada base admite un palo, en orden del as al rey. La carta que sube a la base se queda allí.</translation>
    </message>
    <message>
      <source>By level</source>
      <translation>Por nivel</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
      <source>Calendar</source>
      <translation>Calendario</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <translation>Cartas y mesa</translation>
    </message>
    <message>
      <source>Cards and Table (V) has other decks, backs and tables, and a left-handed layout.</source>
      <translation>En Cartas y mesa (V) hay otras barajas, reversos y mesas, y una disposición para zurdos.</translation>
    </message>
    <message>
      <source>Cards in order, called a run, move as one. Each free cell lets one more card come along.</source>
      <translation>Las cartas en orden forman una escalera y se mueven juntas. Cada celda libre permite llevar una carta más.</translation>
    </message>
    <message>
      <source>Cards that lie on one another in order are a run, and move together. A run can be one card longer than the number of free cells.</source>
      <translation>Las cartas apiladas en orden forman una escalera y se mueven juntas. Una escalera puede tener una carta más que el número de celdas libres.</translation>
    </message>
    <message>
      <source>Cell {number}</source>
      <translation>Celda {number}</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Celdas</translation>
    </message>
    <message>
      <source>Challenge {pips}</source>
      <comment>diamonds follow, from one to four</comment>
      <translation>Reto {pips}</translation>
    </message>
    <message>
      <source>Challenge: {step} of {steps}</source>
      <translation>Reto: {step} de {steps}</translation>
    </message>
    <message>
      <source>Check column {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>Revisa la columna {number}: en ningún reparto de este juego puede acabar ahí {card:el}.</translation>
    </message>
    <message>
      <source>Check row {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>Revisa la fila {number}: en ningún reparto de este juego puede acabar ahí {card:el}.</translation>
    </message>
    <message>
      <source>Check what a move covers</source>
      <translation>Mira qué tapa cada jugada</translation>
    </message>
    <message>
      <source>Checking that the game can still be won…</source>
      <translation>Comprobando que aún se puede ganar…</translation>
    </message>
    <message>
      <source>Choose &amp;Folder…</source>
      <translation>&amp;Elegir carpeta…</translation>
    </message>
    <message>
      <source>Choose Undo to go on with the lesson.</source>
      <translation>Elige Deshacer para seguir con la lección.</translation>
    </message>
    <message>
      <source>Choose a Folder for Your Games</source>
      <translation>Elegir una carpeta para tus partidas</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Elegir una imagen</translation>
    </message>
    <message>
      <source>Choose another game, or how hard your deals are</source>
      <translation>Elegir otro juego o la dificultad de tus repartos</translation>
    </message>
    <message>
      <source>Choose another picture…</source>
      <translation>Elegir otra imagen…</translation>
    </message>
    <message>
      <source>Choose the place that hides least</source>
      <translation>Elige el lugar que menos esconda</translation>
    </message>
    <message>
      <source>Choose the right place</source>
      <translation>Elige el lugar adecuado</translation>
    </message>
    <message>
      <source>Circles</source>
      <translation>Círculos</translation>
    </message>
    <message>
      <source>Citadel</source>
      <translation>Ciudadela</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>Burdeos</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>Clásica</translation>
    </message>
    <message>
      <source>Clear the table</source>
      <translation>Vaciar la mesa</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Clubs</source>
      <comment>in the name of a card</comment>
      <translation>tréboles</translation>
    </message>
    <message>
      <source>Co&amp;ntrols</source>
      <translation>Co&amp;ntroles</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>Columna {number}</translation>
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
      <translation>Enlace a esta partida copiado, con sus jugadas</translation>
    </message>
    <message>
      <source>Copied the board</source>
      <translation>Tablero copiado</translation>
    </message>
    <message>
      <source>Copied the moves</source>
      <translation>Jugadas copiadas</translation>
    </message>
    <message>
      <source>Copied your result</source>
      <translation>Resultado copiado</translation>
    </message>
    <message>
      <source>Copied {link}</source>
      <translation>Copiado: {link}</translation>
    </message>
    <message>
      <source>Copy a link to this deal</source>
      <translation>Copiar un enlace a este reparto</translation>
    </message>
    <message>
      <source>Copy a link to this puzzle</source>
      <translation>Copiar un enlace a este problema</translation>
    </message>
    <message>
      <source>Copy a link with the moves</source>
      <translation>Copiar un enlace con las jugadas</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Copiar resultado</translation>
    </message>
    <message>
      <source>Copy the board</source>
      <translation>Copiar el tablero</translation>
    </message>
    <message>
      <source>Copy the moves</source>
      <translation>Copiar las jugadas</translation>
    </message>
    <message>
      <source>Copy the moves in standard notation</source>
      <translation>Copiar las jugadas en notación estándar</translation>
    </message>
    <message>
      <source>Count what covers each Ace</source>
      <translation>Cuenta las cartas que tapan cada as</translation>
    </message>
    <message>
      <source>Course and &amp;Puzzles</source>
      <translation>C&amp;urso y problemas</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>Personalizado</translation>
    </message>
    <message>
      <source>Daily</source>
      <comment>the daily deal</comment>
      <translation>Diario</translation>
    </message>
    <message>
      <source>Daily deal</source>
      <translation>Reparto diario</translation>
    </message>
    <message>
      <source>Daily streak</source>
      <translation>Racha diaria</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <source>Data folder</source>
      <translation>Carpeta de datos</translation>
    </message>
    <message>
      <source>Deal by Nu&amp;mber…</source>
      <translation>Reparto por nú&amp;mero…</translation>
    </message>
    <message>
      <source>Deal by Number</source>
      <translation>Reparto por número</translation>
    </message>
    <message>
      <source>Deal by number…</source>
      <translation>Reparto por número…</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Número de reparto</translation>
    </message>
    <message>
      <source>Deal {place}</source>
      <translation>Reparto {place}</translation>
    </message>
    <message>
      <source>Deal, as dealt</source>
      <translation>Reparto, carta a carta</translation>
    </message>
    <message>
      <source>Deals by their stars</source>
      <translation>Repartos por estrellas</translation>
    </message>
    <message>
      <source>Deals run from 1 to {last}</source>
      <translation>Los repartos van del 1 al {last}</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Baraja</translation>
    </message>
    <message>
      <source>Deep blue</source>
      <translation>Azul intenso</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Detalles</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <comment>in the name of a card</comment>
      <translation>diamantes</translation>
    </message>
    <message>
      <source>Digs towards the {card}, to put it on the {host}.</source>
      <translation>Abre camino hacia {card:el}, que irá sobre {host:el}.</translation>
    </message>
    <message>
      <source>Digs towards the {host}, to put the {card} on it.</source>
      <translation>Abre camino hacia {host:el} para poner encima {card:el}.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Do not hurry to empty a column</source>
      <translation>No tengas prisa por vaciar una columna</translation>
    </message>
    <message>
      <source>Double-tap a home pile, or press S, to send home every card that can go. That can lose the game, if one of them is still needed. One Undo brings them all back.</source>
      <translation>Toca dos veces una base, o pulsa S, para subir todas las cartas posibles. Eso puede hacerte perder la partida si alguna aún hace falta. Basta con Deshacer una vez para que vuelvan todas.</translation>
    </message>
    <message>
      <source>Drag a card. The places where it can go light up.</source>
      <translation>Arrastra una carta. Se iluminan los lugares a los que puede ir.</translation>
    </message>
    <message>
      <source>During the deal, a card that can go home goes there.</source>
      <translation>Durante el reparto, la carta que puede subir a la base sube.</translation>
    </message>
    <message>
      <source>Each King starts beneath the other cards of its column.</source>
      <translation>Cada rey empieza debajo de las demás cartas de su columna.</translation>
    </message>
    <message>
      <source>Each cell, beside the home piles, holds one card.</source>
      <translation>En cada celda, junto a las bases, cabe una carta.</translation>
    </message>
    <message>
      <source>Each dot is a deal won at the first attempt. A hollow one had help.</source>
      <translation>Cada punto es un reparto ganado en el primer intento. Si está hueco, hubo ayuda.</translation>
    </message>
    <message>
      <source>Each empty column, other than the one you move to, doubles that length.</source>
      <translation>Cada columna vacía, salvo la de destino, duplica esa longitud.</translation>
    </message>
    <message>
      <source>Each game has a tour of sixty deals, from easy to hard. Shift+T opens it.</source>
      <translation>Cada juego tiene una gira de sesenta repartos, de fácil a difícil. Se abre con Mayús+T.</translation>
    </message>
    <message>
      <source>Each game that you finish will be here, with its stars.</source>
      <translation>Aquí aparecerá cada partida que termines, con sus estrellas.</translation>
    </message>
    <message>
      <source>Easier</source>
      <translation>Más fácil</translation>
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
      <translation>Deja vacía una columna.</translation>
    </message>
    <message>
      <source>Empties a row.</source>
      <translation>Deja vacía una fila.</translation>
    </message>
    <message>
      <source>Empties its column for the {card}.</source>
      <translation>Vacía su columna para {card:el}.</translation>
    </message>
    <message>
      <source>Empties its row for the {card}.</source>
      <translation>Vacía su fila para {card:el}.</translation>
    </message>
    <message>
      <source>Empty a column</source>
      <translation>Vacía una columna</translation>
    </message>
    <message>
      <source>Empty a column early, and try to get it back each time you use it. Columns without a King are the easiest to empty.</source>
      <translation>Vacía pronto una columna e intenta recuperarla cada vez que la uses. Las columnas sin rey son las más fáciles de vaciar.</translation>
    </message>
    <message>
      <source>Empty column {number}</source>
      <translation>Vaciar la columna {number}</translation>
    </message>
    <message>
      <source>Empty row {number}</source>
      <translation>Vaciar la fila {number}</translation>
    </message>
    <message>
      <source>Engraved</source>
      <translation>Grabada</translation>
    </message>
    <message>
      <source>Enter starts the next column.</source>
      <translation>Intro pasa a la siguiente columna.</translation>
    </message>
    <message>
      <source>Enter starts the next row.</source>
      <translation>Intro pasa a la siguiente fila.</translation>
    </message>
    <message>
      <source>Every card can go home.</source>
      <translation>Todas las cartas pueden subir a las bases.</translation>
    </message>
    <message>
      <source>Every card is home, so there is nothing to play.</source>
      <translation>Todas las cartas están en las bases, así que no hay nada que jugar.</translation>
    </message>
    <message>
      <source>Every card is home.</source>
      <translation>Todas las cartas están en las bases.</translation>
    </message>
    <message>
      <source>Every card is in place.</source>
      <translation>Todas las cartas están colocadas.</translation>
    </message>
    <message>
      <source>Every card is in place. Check that the game is {game}.</source>
      <translation>Todas las cartas están colocadas. Comprueba que el juego sea {game}.</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. Putting the {card} on the {host} empties a column.</source>
      <translation>Todas las celdas están llenas, y {other:el} estorba. Al poner {card:el} sobre {host:el} se vacía una columna.</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. The {card} can come back onto the {host}.</source>
      <translation>Todas las celdas están llenas, y {other:el} estorba. {card:El} puede volver sobre {host:el}.</translation>
    </message>
    <message>
      <source>Every move to a cell would have lost.</source>
      <translation>Cualquier jugada a una celda habría perdido la partida.</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Experto</translation>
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
      <translation>Con estas reglas se pueden ganar pocos repartos, y no se encontró ninguno. Este está sin comprobar</translation>
    </message>
    <message>
      <source>Fewest</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Récord de jugadas</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Completado</translation>
    </message>
    <message>
      <source>For other solitaire programs.</source>
      <translation>Para otros programas de solitario.</translation>
    </message>
    <message>
      <source>ForeCell</source>
      <translation>ForeCell</translation>
    </message>
    <message>
      <source>Four colours</source>
      <translation>Cuatro colores</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Uses Qt {qt} and PySide6 under the LGPL, version 3.</source>
      <translation>Software libre con licencia MIT. Usa Qt {qt} y PySide6 con licencia LGPL, versión 3.</translation>
    </message>
    <message>
      <source>Free the Aces and 2s early, and keep cells free. An empty column is worth more than a cell. Only eight of the first million deals cannot be won; 11982 is the first.</source>
      <translation>Libera pronto los ases y los doses, y mantén celdas libres. Una columna vacía vale más que una celda. Del primer millón de repartos, solo ocho no se pueden ganar; el primero es el 11982.</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>FreeCell</translation>
    </message>
    <message>
      <source>Frees a cell for the {card}.</source>
      <translation>Libera una celda para {card:el}.</translation>
    </message>
    <message>
      <source>Frees a cell.</source>
      <translation>Libera una celda.</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}, once that can take it.</source>
      <translation>Libera {card:el} para que vaya sobre {host:el}, cuando se pueda.</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}.</source>
      <translation>Libera {card:el} para que vaya sobre {host:el}.</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty column.</source>
      <translation>Libera {card:el} para que vaya a una columna vacía.</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty row.</source>
      <translation>Libera {card:el} para que vaya a una fila vacía.</translation>
    </message>
    <message>
      <source>From a game of yours, just before the move that lost it</source>
      <translation>De una partida tuya, justo antes de la jugada perdedora</translation>
    </message>
    <message>
      <source>From card to card within a pile</source>
      <translation>De carta en carta dentro de un montón</translation>
    </message>
    <message>
      <source>From deal #{deal}, just before the move that lost it</source>
      <translation>Del reparto n.º {deal}, justo antes de la jugada perdedora</translation>
    </message>
    <message>
      <source>From here the game can be won. It was lost by {move}</source>
      <translation>Desde aquí se puede ganar. Se perdió al jugar {move}</translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and no fewer.</source>
      <translation>
        <numerusform>Desde el principio, este reparto se puede ganar en %n jugada, y no en menos.</numerusform>
        <numerusform>Desde el principio, este reparto se puede ganar en %n jugadas, y no en menos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and perhaps fewer.</source>
      <translation>
        <numerusform>Desde el principio, este reparto se puede ganar en %n jugada, y quizá en menos.</numerusform>
        <numerusform>Desde el principio, este reparto se puede ganar en %n jugadas, y quizá en menos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it cannot be done in %n move(s).</source>
      <translation>
        <numerusform>Desde ahí no se puede lograr en %n jugada.</numerusform>
        <numerusform>Desde ahí no se puede lograr en %n jugadas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it takes %n more move(s), with only {left} left.</source>
      <translation>
        <numerusform>Desde ahí hace falta %n jugada más, y solo tienes {left}.</numerusform>
        <numerusform>Desde ahí hacen falta %n jugadas más, y solo tienes {left}.</numerusform>
      </translation>
    </message>
    <message>
      <source>From your next new deal, the level is: {level}</source>
      <translation>Nivel a partir del próximo reparto nuevo: {level}</translation>
    </message>
    <message>
      <source>G&amp;eneral</source>
      <translation>&amp;General</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Juegos</translation>
    </message>
    <message>
      <source>Get each suit home to its pile, from Ace to King. {rule}</source>
      <translation>Sube cada palo a su base, del as al rey. {rule}</translation>
    </message>
    <message>
      <source>Get every card home: each suit to its own pile, from Ace up to King. All the cards are dealt, and nothing is hidden. Tap the {card}, or drag it there.</source>
      <translation>Sube todas las cartas a las bases: cada palo a la suya, del as al rey. Se reparten todas y no hay nada oculto. Toca {card:el} o arrastra esa carta a su base.</translation>
    </message>
    <message>
      <source>Get the {card} home</source>
      <translation>Subir {card:el} a la base</translation>
    </message>
    <message numerus="yes">
      <source>Get the {card} home in %n move(s), and keep the game winnable.</source>
      <translation>
        <numerusform>Sube {card:el} a la base en %n jugada, sin perder la opción de ganar.</numerusform>
        <numerusform>Sube {card:el} a la base en %n jugadas, sin perder la opción de ganar.</numerusform>
      </translation>
    </message>
    <message>
      <source>Get the {card} home, and keep the game winnable.</source>
      <translation>Sube {card:el} a la base sin perder la opción de ganar.</translation>
    </message>
    <message>
      <source>Get the {card} home, and then the rest</source>
      <translation>Subir {card:el} a la base, y luego el resto</translation>
    </message>
    <message>
      <source>Get the {card} out of its cell</source>
      <translation>Sacar {card:el} de su celda</translation>
    </message>
    <message>
      <source>Getting better</source>
      <translation>Mejorar</translation>
    </message>
    <message>
      <source>Give up the game that is waiting?</source>
      <translation>¿Abandonar la partida pendiente?</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>¿Abandonar tu partida de {game}?</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Retroceder</translation>
    </message>
    <message>
      <source>Go back and win</source>
      <translation>Retroceder y ganar</translation>
    </message>
    <message>
      <source>Go back to a winnable position</source>
      <translation>Retroceder a una posición ganable</translation>
    </message>
    <message>
      <source>Go back to where the game could be won</source>
      <translation>Retroceder hasta donde se podía ganar</translation>
    </message>
    <message>
      <source>Golden fans</source>
      <translation>Abanicos</translation>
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
      <translation>Más difícil</translation>
    </message>
    <message>
      <source>Hearts</source>
      <comment>in the name of a card</comment>
      <translation>corazones</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Ayuda</translation>
    </message>
    <message>
      <source>Help: {kinds}</source>
      <translation>Ayuda: {kinds}</translation>
    </message>
    <message>
      <source>Helps to empty its column for the {card}.</source>
      <translation>Ayuda a vaciar su columna para {card:el}.</translation>
    </message>
    <message>
      <source>Helps to empty its row for the {card}.</source>
      <translation>Ayuda a vaciar su fila para {card:el}.</translation>
    </message>
    <message>
      <source>Here is the end of another game. Cards in order make a run, which moves as one: one card, and one more for each free cell. Move the {card}, with the {other} on it, to the {host}.</source>
      <translation>Este es el final de otra partida. Las cartas en orden forman una escalera, que se mueve entera: una carta, y otra más por cada celda libre. Mueve {card:el}, con {other:el} encima, sobre {host:el}.</translation>
    </message>
    <message>
      <source>Here is the end of another game. Put the {card} on the {host}.</source>
      <translation>Este es el final de otra partida. Pon {card:el} sobre {host:el}.</translation>
    </message>
    <message>
      <source>Here one card covers the {near}, and three cover the {far}.</source>
      <translation>Aquí una carta tapa {near:el} y tres tapan {far:el}.</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <source>Hint (H) shows a move with an arrow, and says why. An arrow with a question mark is a guess. A nudge (Shift+H) lights up only the card to aim for, and Check (C) says whether the game can still be won.</source>
      <translation>Pista (H) muestra una jugada con una flecha y explica por qué. Una flecha con un signo de interrogación es una suposición. Una orientación (Mayús+H) solo ilumina la carta a la que apuntar, y Comprobar (C) dice si aún se puede ganar.</translation>
    </message>
    <message>
      <source>Hint and Show me count as a miss.</source>
      <translation>Usar Pista o «Muéstrame» cuenta como fallo.</translation>
    </message>
    <message>
      <source>Hold a card back from home</source>
      <translation>Espera antes de subir una carta</translation>
    </message>
    <message>
      <source>Hold the right button on a card, or press a covered one for a moment, to see it whole and light up the cards that it could go on.</source>
      <translation>Mantén presionado el botón derecho sobre una carta, o presiona un momento una tapada, para verla entera e iluminar las cartas sobre las que podría ir.</translation>
    </message>
    <message>
      <source>Holding the {card}. It can go to: {targets}</source>
      <translation>Tienes {card:el} en la mano. Puede ir a: {targets}</translation>
    </message>
    <message>
      <source>Holding the {card}. It has nowhere to go</source>
      <translation>Tienes {card:el} en la mano. No tiene adónde ir</translation>
    </message>
    <message>
      <source>Home pile for Clubs</source>
      <translation>Base de tréboles</translation>
    </message>
    <message>
      <source>Home pile for Diamonds</source>
      <translation>Base de diamantes</translation>
    </message>
    <message>
      <source>Home pile for Hearts</source>
      <translation>Base de corazones</translation>
    </message>
    <message>
      <source>Home pile for Spades</source>
      <translation>Base de picas</translation>
    </message>
    <message>
      <source>House Rules</source>
      <translation>Reglas propias</translation>
    </message>
    <message>
      <source>House Rules…</source>
      <translation>Reglas propias…</translation>
    </message>
    <message>
      <source>House rules…</source>
      <translation>Reglas propias…</translation>
    </message>
    <message>
      <source>How hard are your deals?</source>
      <translation>¿Qué dificultad quieres?</translation>
    </message>
    <message>
      <source>How the cards are entered</source>
      <translation>Cómo se introducen las cartas</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Cómo jugar</translation>
    </message>
    <message>
      <source>If Baker takes you back or shows you why, a win counts as helped. Undo and Restart are free.</source>
      <translation>Retroceder y ver el porqué cuentan como ayuda. Deshacer y Reiniciar, no.</translation>
    </message>
    <message>
      <source>If a card can go on another, leave the cell for a card that has nowhere else.</source>
      <translation>Si una carta puede ir sobre otra, deja la celda para una que no tenga otro lugar.</translation>
    </message>
    <message>
      <source>In a cell the {card} cannot take the {guest}.</source>
      <translation>En una celda, {card:el} no puede recibir {guest:el}.</translation>
    </message>
    <message>
      <source>In all</source>
      <translation>En total</translation>
    </message>
    <message>
      <source>Indigo linen</source>
      <translation>Lino índigo</translation>
    </message>
    <message>
      <source>It buries the {buried} under the {card}, which cannot go home before it.</source>
      <translation>Entierra {buried:el} bajo {card:el}, que no puede subir antes a la base.</translation>
    </message>
    <message>
      <source>It cannot be won in fewer moves.</source>
      <translation>No se puede ganar en menos jugadas.</translation>
    </message>
    <message>
      <source>It is no gain: you have one place fewer to put a card.</source>
      <translation>No ganas nada: tienes un lugar menos donde poner una carta.</translation>
    </message>
    <message>
      <source>It is not known whether the game can still be won, so this counts neither way.</source>
      <translation>No se sabe si la partida aún se puede ganar, así que no cuenta ni a favor ni en contra.</translation>
    </message>
    <message>
      <source>It is not known whether this can be won.</source>
      <translation>No se sabe si se puede ganar.</translation>
    </message>
    <message>
      <source>It is not known whether this can still be solved.</source>
      <translation>No se sabe si aún se puede resolver.</translation>
    </message>
    <message>
      <source>It is not known which move lost it.</source>
      <translation>No se sabe con qué jugada se perdió.</translation>
    </message>
    <message>
      <source>It is not on the table, but you have begun it: {game}.</source>
      <translation>No está en la mesa, pero ya la empezaste: {game}.</translation>
    </message>
    <message>
      <source>It is using your games in {folder}. Close it, then start Baker again.</source>
      <translation>Está usando tus partidas de {folder}. Ciérralo y vuelve a iniciar Baker.</translation>
    </message>
    <message>
      <source>It lets twice as many cards move together.</source>
      <translation>Permite mover juntas el doble de cartas.</translation>
    </message>
    <message>
      <source>It opens in Study, to step through.</source>
      <translation>Se abre en el Estudio, para recorrerla paso a paso.</translation>
    </message>
    <message>
      <source>It parts the {card} from the {leader}. They could have moved together, in one move.</source>
      <translation>Separa {card:el} {leader:del}. Ambas cartas podían moverse juntas, en una sola jugada.</translation>
    </message>
    <message>
      <source>It stands in for {folder}, which is missing.</source>
      <translation>Sustituye a {folder}, que no está disponible.</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <translation>Contará como derrota.</translation>
    </message>
    <message>
      <source>Its moves were not kept.</source>
      <translation>Sus jugadas no se guardaron.</translation>
    </message>
    <message>
      <source>Jack of {suit}</source>
      <translation>jota de {suit}|el=la [jota de {suit}]|El=La [jota de {suit}]|al=a la [jota de {suit}]|del=de la [jota de {suit}]</translation>
    </message>
    <message>
      <source>KPatience decks</source>
      <translation>Barajas de KPatience</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>Mantén celdas libres</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>Teclado</translation>
    </message>
    <message>
      <source>King of {suit}</source>
      <translation>rey de {suit}|el=el [rey de {suit}]|El=El [rey de {suit}]|al=al [rey de {suit}]|del=del [rey de {suit}]</translation>
    </message>
    <message>
      <source>King-only Baker's Game</source>
      <translation>Baker's Game, solo reyes</translation>
    </message>
    <message>
      <source>Know the way out of a cell</source>
      <translation>Piensa cómo salir de la celda</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Letra grande</translation>
    </message>
    <message>
      <source>Lately you are further from the fewest moves. Harder deals can do that.</source>
      <translation>Últimamente quedas más lejos del mínimo de jugadas. Puede deberse a repartos más difíciles.</translation>
    </message>
    <message>
      <source>Le&amp;vel in {game}</source>
      <translation>N&amp;ivel en {game}</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Aprender</translation>
    </message>
    <message>
      <source>Learn (L) has a short course, what you are good and weak at, the puzzles that you missed, and puzzles made from your own losing moves.</source>
      <translation>Aprender (L) tiene un curso breve, tus puntos fuertes y débiles, los problemas que fallaste y otros creados a partir de tus jugadas perdedoras.</translation>
    </message>
    <message>
      <source>Learn…</source>
      <translation>Aprender…</translation>
    </message>
    <message>
      <source>Left-handed layout</source>
      <translation>Disposición para zurdos</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Lección</translation>
    </message>
    <message>
      <source>Lesson: {game}</source>
      <translation>Lección: {game}</translation>
    </message>
    <message numerus="yes">
      <source>Lets the {card} go home in %n move(s).</source>
      <translation>
        <numerusform>Permite subir {card:el} a la base en %n jugada.</numerusform>
        <numerusform>Permite subir {card:el} a la base en %n jugadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lets the {card} go home.</source>
      <translation>Permite subir {card:el} a la base.</translation>
    </message>
    <message>
      <source>Light up the cards of a rank. 0 is the 10</source>
      <translation>Iluminar las cartas de un valor. 0 es el 10</translation>
    </message>
    <message>
      <source>Like Baker's Dozen, but a King may move into an empty column.</source>
      <translation>Como Baker's Dozen, pero un rey puede ocupar una columna vacía.</translation>
    </message>
    <message>
      <source>Like Baker's Game, with eight cells. Only a King fills a column.</source>
      <translation>Como Baker's Game, con ocho celdas. Solo un rey ocupa una columna vacía.</translation>
    </message>
    <message>
      <source>Like Baker's Game, with ten short columns that only a King fills.</source>
      <translation>Como Baker's Game, con diez columnas cortas que, vacías, solo admiten un rey.</translation>
    </message>
    <message>
      <source>Like FreeCell, but a card goes only on its own suit.</source>
      <translation>Como FreeCell, pero una carta solo va sobre otra de su palo.</translation>
    </message>
    <message>
      <source>Like FreeCell, but the cells start full and only a King fills an empty column.</source>
      <translation>Como FreeCell, pero las celdas empiezan llenas y solo un rey ocupa una columna vacía.</translation>
    </message>
    <message>
      <source>Line {line} may be the cells and foundations. If it is, write it as 'Freecells: 6C TD' and 'Foundations: H-A D-3'. If not, start each column with a colon</source>
      <translation>La línea {line} podría ser la de las celdas y las bases. Si lo es, escríbela como 'Freecells: 6C TD' y 'Foundations: H-A D-3'. Si no, empieza cada columna con dos puntos</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is given a second time</source>
      <translation>Línea {line}: «{word}» aparece por segunda vez</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a card</source>
      <translation>Línea {line}: «{word}» no es una carta</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a foundation such as H-5</source>
      <translation>Línea {line}: «{word}» no es una base como H-5</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a label such as 'Freecells:', 'Foundations:' or 'Columns:'</source>
      <translation>Línea {line}: «{word}» no es una etiqueta como 'Freecells:', 'Foundations:' o 'Columns:'</translation>
    </message>
    <message>
      <source>Line {line}: a gap makes these lines rows, but the cards do not stand under one another. Line them up, or write each column on a line that starts with a colon</source>
      <translation>Línea {line}: un hueco indica que estas líneas son filas, pero las cartas no quedan unas debajo de otras. Alinéalas o escribe cada columna en una línea que empiece con dos puntos</translation>
    </message>
    <message>
      <source>Line {line}: it is not clear which of these cards belong to the label above. Write them beside the label, as in 'Freecells: 6C TD', or a dash if it has none</source>
      <translation>Línea {line}: no está claro cuáles de estas cartas pertenecen a la etiqueta de arriba. Escríbelas junto a la etiqueta, como en 'Freecells: 6C TD', o pon un guion si no tiene ninguna</translation>
    </message>
    <message numerus="yes">
      <source>Line {line}: too many cards in cells ({count}); {game} has %n cell(s)</source>
      <translation>
        <numerusform>Línea {line}: demasiadas cartas en las celdas ({count}); {game} tiene %n celda</numerusform>
        <numerusform>Línea {line}: demasiadas cartas en las celdas ({count}); {game} tiene %n celdas</numerusform>
      </translation>
    </message>
    <message>
      <source>Line {line}: write each column with its exposed card last, and leave this line out</source>
      <translation>Línea {line}: escribe cada columna con su carta destapada al final y quita esta línea</translation>
    </message>
    <message>
      <source>Line {line}: write the cells and foundations above or below the columns, not beside them</source>
      <translation>Línea {line}: escribe las celdas y las bases encima o debajo de las columnas, no a su lado</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on its foundation</source>
      <translation>Línea {line}: {card:el} aparece dos veces, también en su base</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on line {first}</source>
      <translation>Línea {line}: {card:el} aparece dos veces, también en la línea {first}</translation>
    </message>
    <message>
      <source>Linen</source>
      <translation>Lino</translation>
    </message>
    <message>
      <source>Look ahead</source>
      <translation>Anticípate</translation>
    </message>
    <message>
      <source>Look at the {card}.</source>
      <translation>Fíjate en {card:el}.</translation>
    </message>
    <message>
      <source>Look for a suit that blocks itself</source>
      <translation>Busca un palo que se bloquee a sí mismo</translation>
    </message>
    <message>
      <source>Looking for a deal…</source>
      <translation>Buscando un reparto…</translation>
    </message>
    <message>
      <source>Looking for a solution…</source>
      <translation>Buscando una solución…</translation>
    </message>
    <message>
      <source>Looking for the moves that mattered…</source>
      <translation>Buscando las jugadas decisivas…</translation>
    </message>
    <message>
      <source>Looking for where the game could still be won…</source>
      <translation>Buscando dónde aún se podía ganar…</translation>
    </message>
    <message>
      <source>Loses</source>
      <translation>Pierde</translation>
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
      <translation>Hace espacio para mover {card:el} con las cartas de encima.</translation>
    </message>
    <message>
      <source>Making a puzzle of your losing move…</source>
      <translation>Creando un problema con tu jugada perdedora…</translation>
    </message>
    <message>
      <source>Martin Gardner described it in Scientific American in June 1968. It is the parent of FreeCell.</source>
      <translation>Martin Gardner lo describió en Scientific American en junio de 1968. Es el padre de FreeCell.</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Sin jugar</translation>
    </message>
    <message>
      <source>Missed</source>
      <comment>a puzzle</comment>
      <translation>Fallado</translation>
    </message>
    <message>
      <source>Missed at the first try</source>
      <translation>Fallado en el primer intento</translation>
    </message>
    <message>
      <source>Missing from the board: {cards}</source>
      <translation>Cartas que faltan en el tablero: {cards}</translation>
    </message>
    <message>
      <source>Mocha</source>
      <translation>Moca</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>Más opciones</translation>
    </message>
    <message>
      <source>More help</source>
      <translation>Más ayuda</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Más…</translation>
    </message>
    <message>
      <source>Move a run whole</source>
      <translation>Mueve una escalera entera</translation>
    </message>
    <message>
      <source>Move the cursor from pile to pile</source>
      <translation>Mover el cursor de pila en pila</translation>
    </message>
    <message>
      <source>Move the outer card of a row onto any card one higher. Try to empty a row.</source>
      <translation>Mueve la carta exterior de una fila sobre cualquiera de valor inmediatamente superior. Intenta vaciar una fila.</translation>
    </message>
    <message>
      <source>Move up to {level}</source>
      <translation>Subir a {level}</translation>
    </message>
    <message>
      <source>Move {number} ({word}) cannot be played. {cause}</source>
      <translation>La jugada {number} ({word}) no se puede hacer. {cause}</translation>
    </message>
    <message>
      <source>Move {number} lost the game.</source>
      <translation>Con la jugada {number} se perdió la partida.</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, cost %n move(s)</source>
      <translation>
        <numerusform>La jugada {number}, {move}, costó %n jugada</numerusform>
        <numerusform>La jugada {number}, {move}, costó %n jugadas</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, loses</source>
      <translation>La jugada {number}, {move}, pierde</translation>
    </message>
    <message>
      <source>Move {number}, {move}, lost until you undid it</source>
      <translation>La jugada {number}, {move}, perdía, pero la deshiciste</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, seems to cost %n move(s)</source>
      <translation>
        <numerusform>La jugada {number}, {move}, parece costar %n jugada</numerusform>
        <numerusform>La jugada {number}, {move}, parece costar %n jugadas</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, was a good find</source>
      <translation>La jugada {number}, {move}, fue un acierto</translation>
    </message>
    <message>
      <source>Move {number}: '{word}' is not a move such as 7H&gt;8S or 3a</source>
      <translation>Jugada {number}: «{word}» no es una jugada como 7H&gt;8S o 3a</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Jugadas</translation>
    </message>
    <message>
      <source>Moves left</source>
      <translation>Restantes</translation>
    </message>
    <message>
      <source>Moves over the fewest</source>
      <translation>Jugadas por encima del mínimo</translation>
    </message>
    <message>
      <source>Moving</source>
      <translation>Movimiento</translation>
    </message>
    <message>
      <source>Moving a card</source>
      <translation>Mover una carta</translation>
    </message>
    <message>
      <source>Moving cards</source>
      <translation>Mover cartas</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Silenciar</translation>
    </message>
    <message>
      <source>Near your rating</source>
      <translation>Cerca de tu puntuación</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Nuevo</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>Nuevo reparto</translation>
    </message>
    <message>
      <source>New deal, by columns</source>
      <translation>Reparto, por columnas</translation>
    </message>
    <message>
      <source>New deal, by rows</source>
      <translation>Reparto, por filas</translation>
    </message>
    <message>
      <source>New deals</source>
      <translation>Nuevos repartos</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>Next card home: {card}</source>
      <translation>Siguiente carta a la base: {card}</translation>
    </message>
    <message>
      <source>Next chapter</source>
      <translation>Siguiente capítulo</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>Siguiente reparto</translation>
    </message>
    <message>
      <source>Next deal of the tour</source>
      <translation>Seguir con la gira</translation>
    </message>
    <message>
      <source>Next key move</source>
      <translation>Otra jugada clave</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Mes siguiente</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>Siguiente jugada</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>Siguiente problema</translation>
    </message>
    <message>
      <source>Night sky</source>
      <translation>Cielo nocturno</translation>
    </message>
    <message>
      <source>No card can go home now</source>
      <translation>Ahora ninguna carta puede subir a la base</translation>
    </message>
    <message>
      <source>No cell is free</source>
      <translation>No hay celdas libres</translation>
    </message>
    <message>
      <source>No column is empty</source>
      <translation>No hay columnas vacías</translation>
    </message>
    <message>
      <source>No earlier position is known to be winnable</source>
      <translation>No se conoce ninguna posición anterior ganable</translation>
    </message>
    <message>
      <source>No finished game has been kept yet.</source>
      <translation>Aún no hay ninguna partida terminada guardada.</translation>
    </message>
    <message>
      <source>No more cards can go home.</source>
      <translation>Ya no pueden subir más cartas a las bases.</translation>
    </message>
    <message>
      <source>No row is empty</source>
      <translation>No hay filas vacías</translation>
    </message>
    <message>
      <source>No sequence of moves gets the {card} home.</source>
      <translation>Ninguna serie de jugadas lleva {card:el} a la base.</translation>
    </message>
    <message>
      <source>No shorter win is known. The third star comes if Baker proves that there is none.</source>
      <translation>No se conoce una victoria más corta. La tercera estrella llegará si Baker demuestra que no existe.</translation>
    </message>
    <message>
      <source>No solution was found</source>
      <translation>No se encontró ninguna solución</translation>
    </message>
    <message>
      <source>No stars</source>
      <translation>Sin estrellas</translation>
    </message>
    <message>
      <source>No useful move found yet. Still thinking…</source>
      <translation>Aún no se ha encontrado una jugada útil. Pensando…</translation>
    </message>
    <message>
      <source>None is left. A new losing move will make another.</source>
      <translation>No queda ninguno. Una nueva jugada perdedora creará otro.</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>No se sabe</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Aún sin jugar</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Nada</translation>
    </message>
    <message>
      <source>Nothing goes on an Ace</source>
      <translation>Sobre un as no va nada</translation>
    </message>
    <message numerus="yes">
      <source>Now at most %n more card(s) can ever go home.</source>
      <translation>
        <numerusform>Ahora, como mucho, podrá subir %n carta más a la base.</numerusform>
        <numerusform>Ahora, como mucho, podrán subir %n cartas más a las bases.</numerusform>
      </translation>
    </message>
    <message>
      <source>Now four cards can move, and the three from the {card} reach the {host}.</source>
      <translation>Ahora se pueden mover cuatro cartas, y las tres que empiezan en {card:el} pueden ir sobre {host:el}.</translation>
    </message>
    <message>
      <source>Now no more cards can ever go home.</source>
      <translation>Ya ninguna carta más podrá subir a la base.</translation>
    </message>
    <message>
      <source>Now the {card} goes on the {host}, and frees the {low}.</source>
      <translation>Ahora {card:el} va sobre {host:el} y libera {low:el}.</translation>
    </message>
    <message>
      <source>Now the {card} has a place to go, and frees the {low}.</source>
      <translation>Ahora {card:el} tiene adónde ir y libera {low:el}.</translation>
    </message>
    <message>
      <source>Now the {card} takes a free cell, and frees the {low}.</source>
      <translation>Ahora {card:el} ocupa una celda y libera {low:el}.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <source>Oak</source>
      <translation>Roble</translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only this one wins.</source>
      <translation>
        <numerusform>Aquí hay %n jugada, y solo esta gana.</numerusform>
        <numerusform>De las %n jugadas posibles, solo esta gana.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only two win.</source>
      <translation>
        <numerusform>De %n jugada posible, solo dos ganan.</numerusform>
        <numerusform>De las %n jugadas posibles, solo dos ganan.</numerusform>
      </translation>
    </message>
    <message>
      <source>Of the cards that you could move onto, pick one with nothing low beneath it.</source>
      <translation>De las cartas sobre las que podrías mover, elige una que no tenga cartas bajas debajo.</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Ninguna</translation>
    </message>
    <message>
      <source>Often played</source>
      <translation>Habituales</translation>
    </message>
    <message numerus="yes">
      <source>On the table twice: %n card(s).</source>
      <translation>
        <numerusform>Hay %n carta repetida en la mesa.</numerusform>
        <numerusform>Hay %n cartas repetidas en la mesa.</numerusform>
      </translation>
    </message>
    <message>
      <source>On the table twice: {cards}.</source>
      <translation>Dos veces en la mesa: {cards}.</translation>
    </message>
    <message>
      <source>On the {host}, the {card} would take the place that the {other} needs to free the {ace}.</source>
      <translation>Sobre {host:el}, {card:el} ocuparía el lugar que necesita {other:el} para liberar {ace:el}.</translation>
    </message>
    <message>
      <source>On to the day's puzzle</source>
      <translation>Ir al problema del día</translation>
    </message>
    <message>
      <source>One cell is free. The {card} could take it, but the {other} will need it. So the {card} goes on the {host}.</source>
      <translation>Hay una celda libre. {card:El} podría ocuparla, pero {other:el} la va a necesitar. Por eso {card:el} va sobre {host:el}.</translation>
    </message>
    <message>
      <source>One cell is left. Should the {first} or the {second} take it? Look at what each would uncover. If you are stuck, choose Hint.</source>
      <translation>Queda una celda. ¿Debe ocuparla {first:el} o {second:el}? Mira qué destaparía cada carta. Si no sabes cómo seguir, elige Pista.</translation>
    </message>
    <message>
      <source>One free cell lets two cards move, so the three from the {card} cannot reach the {host}.</source>
      <translation>Una celda libre permite mover dos cartas, así que las tres que empiezan en {card:el} no pueden ir sobre {host:el}.</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>Una jugada atrás</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>Una jugada adelante</translation>
    </message>
    <message>
      <source>One small game to finish</source>
      <translation>Una partida corta para terminar</translation>
    </message>
    <message numerus="yes">
      <source>Only %n card(s) can move at once</source>
      <translation>
        <numerusform>Solo se puede mover %n carta a la vez</numerusform>
        <numerusform>Solo se pueden mover %n cartas a la vez</numerusform>
      </translation>
    </message>
    <message>
      <source>Only a King</source>
      <translation>Solo un rey</translation>
    </message>
    <message>
      <source>Only a King can fill an empty column</source>
      <translation>Solo un rey puede ocupar una columna vacía</translation>
    </message>
    <message>
      <source>Only a King can fill an empty row</source>
      <translation>Solo un rey puede ocupar una fila vacía</translation>
    </message>
    <message>
      <source>Only a King can start an empty column.</source>
      <translation>Solo un rey puede ocupar una columna vacía.</translation>
    </message>
    <message>
      <source>Only a King can start an empty row.</source>
      <translation>Solo un rey puede ocupar una fila vacía.</translation>
    </message>
    <message>
      <source>Only a win without help, at the first attempt, sets a record.</source>
      <translation>Solo una victoria sin ayuda y en el primer intento establece un récord.</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so count them before you dig. Empty a column when a King is ready to move in.</source>
      <translation>Solo las celdas libres permiten mover cartas juntas, así que cuéntalas antes de desenterrar una carta. Vacía una columna cuando haya un rey listo para ocuparla.</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so keep some free. Dig for the Aces and 2s, and empty a column when a King is ready to move in.</source>
      <translation>Solo las celdas libres permiten mover cartas juntas, así que deja algunas libres. Desentierra los ases y los doses, y vacía una columna cuando haya un rey listo para ocuparla.</translation>
    </message>
    <message>
      <source>Only one card can move at once</source>
      <translation>Solo se puede mover una carta a la vez</translation>
    </message>
    <message>
      <source>Only the outer card of a row can move.</source>
      <translation>Solo se puede mover la carta exterior de una fila.</translation>
    </message>
    <message>
      <source>Only the uncovered card of a column can move.</source>
      <translation>Solo se puede mover la carta destapada de una columna.</translation>
    </message>
    <message>
      <source>Only your first try counts. Hint and Show me count as a miss.</source>
      <translation>Solo cuenta el primer intento. Usar Pista o «Muéstrame» cuenta como fallo.</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>a tour</comment>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open a Board</source>
      <translation>Abrir un tablero</translation>
    </message>
    <message>
      <source>Open a Deck</source>
      <translation>Abrir una baraja</translation>
    </message>
    <message>
      <source>Open a deck…</source>
      <translation>Abrir baraja…</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>Abriendo {name}…</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>Origen</translation>
    </message>
    <message>
      <source>Other Position</source>
      <translation>Otra posición</translation>
    </message>
    <message>
      <source>Out of its cell, the {host} can take the {card}.</source>
      <translation>Fuera de su celda, {host:el} puede recibir {card:el}.</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Historial</translation>
    </message>
    <message>
      <source>Past games and puzzles</source>
      <translation>Historial de partidas y problemas</translation>
    </message>
    <message>
      <source>Paul Alfille made it from Baker's Game by letting red go on black. Deal numbers here give the same cards as in Microsoft's FreeCell.</source>
      <translation>Paul Alfille lo creó a partir de Baker's Game, al permitir poner rojo sobre negro. Aquí los números de reparto dan las mismas cartas que en FreeCell (Carta blanca) de Microsoft.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Perfecta</translation>
    </message>
    <message>
      <source>Pick up or put down a card</source>
      <translation>Levantar o soltar una carta</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jugar</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a page</comment>
      <translation>Jugar</translation>
    </message>
    <message>
      <source>Play a puzzle</source>
      <translation>Resolver un problema</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Jugar otra vez</translation>
    </message>
    <message>
      <source>Play deal {place}</source>
      <translation>Jugar el n.º {place}</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>Jugarla</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. An empty column helps only where one King lies on another: moving it gives you a second place for a Queen.</source>
      <translation>Juégalo como Baker's Dozen. Una columna vacía solo ayuda cuando hay un rey sobre otro: al moverlo ganas un segundo lugar para una reina.</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. With fewer places to put a card, each emptied column costs more.</source>
      <translation>Juégalo como Baker's Dozen. Al haber menos lugares donde poner una carta, cada columna que vacías cuesta más.</translation>
    </message>
    <message numerus="yes">
      <source>Play it with %n cell(s)</source>
      <translation>
        <numerusform>Jugar con %n celda</numerusform>
        <numerusform>Jugar con %n celdas</numerusform>
      </translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>Jugar desde aquí</translation>
    </message>
    <message>
      <source>Play this game</source>
      <translation>Jugar a este juego</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>Portuguese Solitaire</source>
      <translation>Solitario portugués</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Practicar</translation>
    </message>
    <message>
      <source>Practise it</source>
      <translation>Practicar</translation>
    </message>
    <message>
      <source>Practise: {theme}</source>
      <translation>Practicar: {theme}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Mes anterior</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <source>Put the card back, or hide the hint</source>
      <translation>Devolver la carta u ocultar la pista</translation>
    </message>
    <message>
      <source>Put the {card} on the {good}. On the {bad} it would bury the {low} deeper.</source>
      <translation>Pon {card:el} sobre {good:el}. Sobre {bad:el} enterraría aún más {low:el}.</translation>
    </message>
    <message>
      <source>Puzzle</source>
      <translation>Problema</translation>
    </message>
    <message>
      <source>Puzzle of the day</source>
      <translation>Problema del día</translation>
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
      <translation>Problemas (T) te da uno acorde con lo bien que juegas. Valen todas las jugadas que alcancen su objetivo, y solo cuenta el primer intento. Los problemas no cuentan como partidas.</translation>
    </message>
    <message>
      <source>Puzzles to retry</source>
      <translation>Problemas por reintentar</translation>
    </message>
    <message>
      <source>Queen of {suit}</source>
      <translation>reina de {suit}|el=la [reina de {suit}]|El=La [reina de {suit}]|al=a la [reina de {suit}]|del=de la [reina de {suit}]</translation>
    </message>
    <message>
      <source>Rated {rating}</source>
      <translation>Puntuación: {rating}</translation>
    </message>
    <message>
      <source>Rating so far</source>
      <translation>Puntuación provisional</translation>
    </message>
    <message>
      <source>Read the note on the table, and choose its button to go on.</source>
      <translation>Lee la nota de la mesa y pulsa su botón para seguir.</translation>
    </message>
    <message>
      <source>Red on black, with four cells in which to park a card.</source>
      <translation>Rojo sobre negro, con cuatro celdas donde dejar una carta.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Remove your picture</source>
      <translation>Quitar tu imagen</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Jugar</translation>
    </message>
    <message>
      <source>Reset the statistics of: {scope}?</source>
      <translation>¿Borrar las estadísticas de «{scope}»?</translation>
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
      <translation>Continuar el n.º {place}</translation>
    </message>
    <message>
      <source>Rising as you win</source>
      <translation>Progresivo</translation>
    </message>
    <message>
      <source>Rosette</source>
      <translation>Rosetón</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Fila {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Escaleras</translation>
    </message>
    <message>
      <source>S&amp;maller Text</source>
      <translation>&amp;Reducir el texto</translation>
    </message>
    <message>
      <source>Save a cell for later</source>
      <translation>Reserva una celda para después</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>Guardar en un archivo…</translation>
    </message>
    <message>
      <source>Save the Game</source>
      <translation>Guardar la partida</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>Se guardó {name}</translation>
    </message>
    <message>
      <source>Saving failed too.</source>
      <translation>Tampoco se pudo guardar.</translation>
    </message>
    <message>
      <source>Scroll the report and the moves</source>
      <translation>Desplazar el informe y las jugadas</translation>
    </message>
    <message>
      <source>Se&amp;ttings…</source>
      <translation>&amp;Ajustes…</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Seahaven Towers</translation>
    </message>
    <message>
      <source>Search by deal number</source>
      <translation>Buscar por n.º de reparto</translation>
    </message>
    <message>
      <source>Searching your games: {done} of {total}</source>
      <translation>Revisando tus partidas: {done} de {total}</translation>
    </message>
    <message>
      <source>See the whole tour</source>
      <translation>Ver toda la gira</translation>
    </message>
    <message>
      <source>Send Rest &amp;Home</source>
      <translation>Subir el &amp;resto</translation>
    </message>
    <message>
      <source>Send home every card that can go</source>
      <translation>Subir a la base todas las cartas posibles</translation>
    </message>
    <message>
      <source>Send it to a friend. Pasted into Baker, it deals the same cards.</source>
      <translation>Envíaselo a alguien. Al pegarlo en Baker, reparte las mismas cartas.</translation>
    </message>
    <message>
      <source>Send safe cards home &amp;automatically</source>
      <translation>Su&amp;bida automática de cartas seguras</translation>
    </message>
    <message>
      <source>Send the rest home</source>
      <translation>Subir el resto a las bases</translation>
    </message>
    <message>
      <source>Sending a card home is free, so it is not counted.</source>
      <translation>Subir una carta a la base no cuenta como jugada.</translation>
    </message>
    <message>
      <source>Sending a card home is free, so only your other moves are counted. Beside the count stands the fewest that win the deal, with ~ while that is only the best known.</source>
      <translation>Subir una carta a la base es gratis, así que solo cuentan tus otras jugadas. Junto al contador aparece el mínimo para ganar el reparto, con ~ mientras sea solo la mejor marca conocida.</translation>
    </message>
    <message>
      <source>Sending a card home is free.</source>
      <translation>Subir una carta a la base no cuenta como jugada.</translation>
    </message>
    <message>
      <source>Sending a card home is free. Only your other moves are counted.</source>
      <translation>Subir una carta a la base es gratis. Solo cuentan tus otras jugadas.</translation>
    </message>
    <message>
      <source>Sending a card home is free. The small number beside your moves is the fewest known to win, and not a limit.</source>
      <translation>Subir una carta a la base no cuenta como jugada. El número pequeño junto a tus jugadas es el mínimo conocido para ganar, no un límite.</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home cost %n move(s)</source>
      <translation>
        <numerusform>Subir {card:el} a la base costó %n jugada</numerusform>
        <numerusform>Subir {card:el} a la base costó %n jugadas</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home loses</source>
      <translation>Subir {card:el} a la base pierde</translation>
    </message>
    <message>
      <source>Sending the {card} home lost the game.</source>
      <translation>Al subir {card:el} a la base se perdió la partida.</translation>
    </message>
    <message>
      <source>Sending the {card} home lost until you undid it</source>
      <translation>Subir {card:el} a la base perdía, pero deshiciste la jugada</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home seems to cost %n move(s)</source>
      <translation>
        <numerusform>Subir {card:el} a la base parece costar %n jugada</numerusform>
        <numerusform>Subir {card:el} a la base parece costar %n jugadas</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home was a good find</source>
      <translation>Subir {card:el} a la base fue un acierto</translation>
    </message>
    <message numerus="yes">
      <source>Sends %n card(s) home.</source>
      <translation>
        <numerusform>Sube %n carta a la base.</numerusform>
        <numerusform>Sube %n cartas a las bases.</numerusform>
      </translation>
    </message>
    <message>
      <source>Sent home: {cards}</source>
      <translation>A la base: {cards}</translation>
    </message>
    <message>
      <source>Set Up a Posi&amp;tion…</source>
      <translation>&amp;Montar una posición…</translation>
    </message>
    <message>
      <source>Set Up a Position</source>
      <translation>Montar una posición</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Compartir</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Show S&amp;olution</source>
      <translation>Mostrar la &amp;solución</translation>
    </message>
    <message>
      <source>Show a good move. This counts as help</source>
      <translation>Mostrar una buena jugada. Cuenta como ayuda</translation>
    </message>
    <message>
      <source>Show how to win</source>
      <translation>Ver cómo ganar</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Muéstrame</translation>
    </message>
    <message>
      <source>Show me why</source>
      <translation>Ver por qué</translation>
    </message>
    <message>
      <source>Show the better move</source>
      <translation>Ver una jugada mejor</translation>
    </message>
    <message>
      <source>Show the losing move</source>
      <translation>Ver la jugada perdedora</translation>
    </message>
    <message>
      <source>Show the solution?</source>
      <translation>¿Mostrar la solución?</translation>
    </message>
    <message>
      <source>Showing the solution.</source>
      <translation>Mostrando la solución.</translation>
    </message>
    <message>
      <source>Sixty deals, from easy to hard</source>
      <translation>Sesenta repartos, de fácil a difícil</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Omitir</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Pizarra</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lenta</translation>
    </message>
    <message numerus="yes">
      <source>So far, so good, with %n move(s) left.</source>
      <translation>
        <numerusform>Por ahora, bien. Queda %n jugada.</numerusform>
        <numerusform>Por ahora, bien. Quedan %n jugadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>So far, so good.</source>
      <translation>Por ahora, bien.</translation>
    </message>
    <message>
      <source>Solitaires with every card face up.</source>
      <translation>Solitarios con todas las cartas boca arriba.</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <translation>Solución mostrada</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <comment>a count of games</comment>
      <translation>Con solución mostrada</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Resuelta</translation>
    </message>
    <message>
      <source>Solved</source>
      <comment>a puzzle</comment>
      <translation>Resuelto</translation>
    </message>
    <message>
      <source>Solved at a later try</source>
      <translation>Resuelto en otro intento</translation>
    </message>
    <message>
      <source>Solved at the first try</source>
      <translation>Resuelto en el primer intento</translation>
    </message>
    <message>
      <source>Solved at the first try: {solved} of {tried}</source>
      <translation>Resueltos en el primer intento: {solved} de {tried}</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>¡Resuelto!</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Sonido</translation>
    </message>
    <message>
      <source>Sound is off</source>
      <translation>Sonido desactivado</translation>
    </message>
    <message>
      <source>Sound is on</source>
      <translation>Sonido activado</translation>
    </message>
    <message>
      <source>Spades</source>
      <comment>in the name of a card</comment>
      <translation>picas</translation>
    </message>
    <message>
      <source>Spanish Patience</source>
      <translation>Paciencia española</translation>
    </message>
    <message>
      <source>Stack cards in order on a King</source>
      <translation>Apila cartas en orden sobre un rey</translation>
    </message>
    <message>
      <source>Standard notation names up to nine columns, and {game} has {columns}</source>
      <translation>La notación estándar admite hasta nueve columnas, y {game} tiene {columns}</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Estrellas</translation>
    </message>
    <message>
      <source>Stars won with help are hollow.</source>
      <translation>Las estrellas ganadas con ayuda son huecas.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <source>Start by getting cards out of the cells: an empty column does not let more cards move together.</source>
      <translation>Empieza por sacar cartas de las celdas: una columna vacía no permite mover más cartas juntas.</translation>
    </message>
    <message>
      <source>Start from My &amp;Game</source>
      <translation>Empezar desde &amp;mi partida</translation>
    </message>
    <message>
      <source>Stay on {level}</source>
      <translation>Seguir en {level}</translation>
    </message>
    <message>
      <source>Stay, and Baker saves them as soon as the disk allows.</source>
      <translation>Si te quedas, Baker los guardará en cuanto el disco lo permita.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Un paso</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Paso {number} de {count}</translation>
    </message>
    <message>
      <source>Still to come</source>
      <translation>Por llegar</translation>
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
      <translation>Estrategia</translation>
    </message>
    <message>
      <source>Streak</source>
      <translation>Racha</translation>
    </message>
    <message>
      <source>Streets and Alleys</source>
      <translation>Calles y callejones</translation>
    </message>
    <message>
      <source>Strong: {solved} of {tried}</source>
      <translation>Fuerte: {solved} de {tried}</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Estudiar</translation>
    </message>
    <message>
      <source>Study (R) shows where a game was lost, which moves were wasted, and a way to win. A red card with a padlock is trapped. Move cards freely there: your game stays as it was.</source>
      <translation>Estudiar (R) muestra dónde se perdió una partida, qué jugadas sobraron y una forma de ganar. Una carta en rojo con un candado no tiene salida. Allí puedes mover cartas libremente: tu partida queda como estaba.</translation>
    </message>
    <message>
      <source>Study shows which moves win, so it counts as help.</source>
      <translation>El Estudio muestra qué jugadas ganan, así que cuenta como ayuda.</translation>
    </message>
    <message>
      <source>Study shows which moves win. From now on a win of this deal will count as helped, and earn hollow stars.</source>
      <translation>El Estudio muestra qué jugadas ganan. Desde ahora, ganar este reparto contará como victoria con ayuda y dará estrellas huecas.</translation>
    </message>
    <message>
      <source>Study this game now?</source>
      <translation>¿Estudiar esta partida ahora?</translation>
    </message>
    <message>
      <source>Study your last game</source>
      <translation>Estudiar tu última partida</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>Idioma del sistema</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
    <message>
      <source>Take a short lesson</source>
      <translation>Hacer una lección breve</translation>
    </message>
    <message>
      <source>Take as many moves as you like, but a tempting one loses the game.</source>
      <translation>Haz las jugadas que quieras, pero hay una tentadora que pierde la partida.</translation>
    </message>
    <message>
      <source>Take as many moves as you like. Hint and Undo are free.</source>
      <translation>Haz las jugadas que quieras. Pista y Deshacer no penalizan.</translation>
    </message>
    <message>
      <source>Take one suit far</source>
      <translation>Avanza mucho con un palo</translation>
    </message>
    <message>
      <source>Take over</source>
      <translation>Seguir yo</translation>
    </message>
    <message>
      <source>Take the chapters in any order.</source>
      <translation>Sigue los capítulos en el orden que quieras.</translation>
    </message>
    <message>
      <source>Take the tour</source>
      <translation>Ir de gira</translation>
    </message>
    <message>
      <source>Taking one suit far ahead often frees more cards than keeping all four level.</source>
      <translation>Avanzar mucho con un palo suele liberar más cartas que llevar los cuatro igualados.</translation>
    </message>
    <message>
      <source>Tap a card to send it home, or else to a column or a cell. If you turn tapping off in Settings, click a card to select it, then click where it should go.</source>
      <translation>Toca una carta para subirla a la base o, si no, llevarla a una columna o una celda. Si desactivas el toque en Ajustes, haz clic en una carta para seleccionarla y luego en su destino.</translation>
    </message>
    <message>
      <source>Tap the card, or play the hint on show</source>
      <translation>Tocar la carta o jugar la pista mostrada</translation>
    </message>
    <message>
      <source>That column is not empty</source>
      <translation>Esa columna no está vacía</translation>
    </message>
    <message>
      <source>That column is now closed for good: not even a King can fill it. You have one place fewer to put a card, so empty a column only when you must.</source>
      <translation>Esa columna queda cerrada para siempre: ni un rey puede ocuparla. Tienes un lugar menos donde poner una carta, así que vacía una columna solo cuando no haya más remedio.</translation>
    </message>
    <message>
      <source>That digs towards the {card}.</source>
      <translation>Eso abre camino hacia {card:el}.</translation>
    </message>
    <message>
      <source>That empties a column.</source>
      <translation>Eso vacía una columna.</translation>
    </message>
    <message>
      <source>That empties a row.</source>
      <translation>Eso vacía una fila.</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Eso libera una celda.</translation>
    </message>
    <message>
      <source>That is one way.</source>
      <translation>Esa es una forma.</translation>
    </message>
    <message>
      <source>That move is allowed, but this step is about another.</source>
      <translation>Esa jugada es válida, pero este paso trata de otra.</translation>
    </message>
    <message>
      <source>That often frees more cards than keeping all four home piles level.</source>
      <translation>Eso suele liberar más cartas que llevar las cuatro bases igualadas.</translation>
    </message>
    <message>
      <source>That row is not empty</source>
      <translation>Esa fila no está vacía</translation>
    </message>
    <message>
      <source>That sent cards home, and the game can be won. Before you fill the last cell, know what your next move will be.</source>
      <translation>Así subieron cartas a las bases, y la partida se puede ganar. Antes de llenar la última celda, ten clara tu siguiente jugada.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>Eso destapa {card:el}.</translation>
    </message>
    <message>
      <source>That was the last of your own puzzles</source>
      <translation>Ese era el último de tus propios problemas</translation>
    </message>
    <message numerus="yes">
      <source>The %n card(s) that are left can all go on the home piles.</source>
      <translation>
        <numerusform>Queda %n carta, que puede ir a su base.</numerusform>
        <numerusform>Las %n cartas que quedan pueden ir todas a las bases.</numerusform>
      </translation>
    </message>
    <message>
      <source>The &amp;Other {card}</source>
      <translation>{card}: la &amp;otra</translation>
    </message>
    <message>
      <source>The &amp;fewest moves that win the deal</source>
      <translation>El &amp;mínimo de jugadas para ganar</translation>
    </message>
    <message>
      <source>The best known is {fewest}</source>
      <translation>La mejor marca conocida es {fewest}</translation>
    </message>
    <message>
      <source>The best move often sends nothing home. It makes room for the move after it.</source>
      <translation>A menudo la mejor jugada no sube nada a la base: hace espacio para la siguiente.</translation>
    </message>
    <message>
      <source>The blank lines do not show which columns are empty. Start each column with a colon</source>
      <translation>Las líneas en blanco no indican qué columnas están vacías. Empieza cada columna con dos puntos</translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n column(s).</source>
      <translation>
        <numerusform>Las cartas se reparten boca arriba en %n columna.</numerusform>
        <numerusform>Las cartas se reparten boca arriba en %n columnas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n row(s).</source>
      <translation>
        <numerusform>Las cartas se reparten boca arriba en %n fila.</numerusform>
        <numerusform>Las cartas se reparten boca arriba en %n filas.</numerusform>
      </translation>
    </message>
    <message>
      <source>The cards as they lie now, as text.</source>
      <translation>Las cartas tal como están ahora, en texto.</translation>
    </message>
    <message>
      <source>The cards here are not written as a board. Give each column a line, such as ': JD 10H 2S'</source>
      <translation>Estas cartas no están escritas como un tablero. Pon cada columna en una línea, como ': JD 10H 2S'</translation>
    </message>
    <message>
      <source>The cards lie as they did before that move.</source>
      <translation>Las cartas están como antes de esa jugada.</translation>
    </message>
    <message>
      <source>The cards of the deck “{name}” are too narrow or too wide for the table.</source>
      <translation>Las cartas de la baraja «{name}» son demasiado estrechas o anchas para la mesa.</translation>
    </message>
    <message>
      <source>The cards on the {card} are out of order, so it cannot move</source>
      <translation>Las cartas que hay sobre {card:el} no están en orden, así que no se puede mover</translation>
    </message>
    <message>
      <source>The cards on the {king} hide nothing. The others shut in the {low}.</source>
      <translation>Las cartas sobre {king:el} no esconden nada. Las otras encierran {low:el}.</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>El reloj está detenido.</translation>
    </message>
    <message>
      <source>The course</source>
      <translation>El curso</translation>
    </message>
    <message>
      <source>The course of {game}</source>
      <translation>El curso de {game}</translation>
    </message>
    <message>
      <source>The course, puzzles and your own mistakes</source>
      <translation>El curso, los problemas y tus propios errores</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>El reparto</translation>
    </message>
    <message>
      <source>The deal and its moves, to open again later.</source>
      <translation>El reparto y sus jugadas, para abrirlos más tarde.</translation>
    </message>
    <message>
      <source>The deal is won. The puzzle ends today's round.</source>
      <translation>Ya ganaste el reparto. El problema cierra la ronda de hoy.</translation>
    </message>
    <message>
      <source>The deal often leaves a short row. Empty it first, and use it to sort the long ones.</source>
      <translation>El reparto suele dejar una fila corta. Vacíala primero y úsala para ordenar las largas.</translation>
    </message>
    <message numerus="yes">
      <source>The deal puts %n card(s) into the cells.</source>
      <translation>
        <numerusform>El reparto pone %n carta en las celdas.</numerusform>
        <numerusform>El reparto pone %n cartas en las celdas.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deals go from easy to hard. Play them in any order.</source>
      <translation>Los repartos van de fácil a difícil. Juégalos en el orden que quieras.</translation>
    </message>
    <message>
      <source>The deck “{name}” cannot be read: {reason}.</source>
      <translation>No se puede leer la baraja «{name}»: {reason}.</translation>
    </message>
    <message>
      <source>The deck “{name}” could not be drawn.</source>
      <translation>No se pudo dibujar la baraja «{name}».</translation>
    </message>
    <message>
      <source>The deck “{name}” holds pictures that are damaged, or neither PNG nor JPEG.</source>
      <translation>La baraja «{name}» contiene imágenes dañadas, o que no son PNG ni JPEG.</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be read.</source>
      <translation>La baraja «{name}» está dañada: no se puede leer su archivo.</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be unpacked.</source>
      <translation>La baraja «{name}» está dañada: no se puede descomprimir su archivo.</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” is incomplete: it lacks %n card(s), such as the {card}.</source>
      <translation>
        <numerusform>La baraja «{name}» está incompleta: le falta %n carta, {card:el}.</numerusform>
        <numerusform>La baraja «{name}» está incompleta: le faltan %n cartas, como {card:el}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: it lacks the {card}.</source>
      <translation>La baraja «{name}» está incompleta: le falta {card:el}.</translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: its file “{file}” is missing.</source>
      <translation>La baraja «{name}» está incompleta: falta su archivo «{file}».</translation>
    </message>
    <message>
      <source>The deck “{name}” is no longer in the folder “{folder}”.</source>
      <translation>La baraja «{name}» ya no está en la carpeta «{folder}».</translation>
    </message>
    <message>
      <source>The deck “{name}” is not on this computer.</source>
      <translation>La baraja «{name}» no está en este equipo.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its file has more than {limit} MB.</source>
      <translation>La baraja «{name}» es demasiado grande: su archivo ocupa más de {limit} MB.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its pictures have more than {limit} megapixels.</source>
      <translation>La baraja «{name}» es demasiado grande: sus imágenes tienen más de {limit} megapíxeles.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: unpacked, it has more than {limit} MB.</source>
      <translation>La baraja «{name}» es demasiado grande: descomprimida, ocupa más de {limit} MB.</translation>
    </message>
    <message>
      <source>The deck “{name}” takes its pictures from other files, which Baker does not open.</source>
      <translation>La baraja «{name}» toma sus imágenes de otros archivos, que Baker no abre.</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” takes more than %n second(s) to draw.</source>
      <translation>
        <numerusform>La baraja «{name}» tarda más de %n segundo en dibujarse.</numerusform>
        <numerusform>La baraja «{name}» tarda más de %n segundos en dibujarse.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck's own</source>
      <comment>back</comment>
      <translation>De la baraja</translation>
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>Los detalles están en {path}</translation>
    </message>
    <message>
      <source>The fewest is {fewest}</source>
      <translation>El mínimo es {fewest}</translation>
    </message>
    <message>
      <source>The files are in {folder}</source>
      <translation>Los archivos están en {folder}</translation>
    </message>
    <message>
      <source>The four spaces beside the home piles are cells. Each holds any one card. Put the {card} in a cell to free the {ace}.</source>
      <translation>Los cuatro espacios junto a las bases son celdas. En cada una cabe una carta cualquiera. Pon {card:el} en una celda para liberar {ace:el}.</translation>
    </message>
    <message>
      <source>The game also has to stay winnable.</source>
      <translation>Además, hay que conservar la opción de ganar.</translation>
    </message>
    <message>
      <source>The game can still be won.</source>
      <translation>La partida aún se puede ganar.</translation>
    </message>
    <message>
      <source>The game cannot be won from here.</source>
      <translation>Desde aquí no se puede ganar.</translation>
    </message>
    <message>
      <source>The game is lost</source>
      <translation>La partida está perdida</translation>
    </message>
    <message>
      <source>The game is lost: no more cards can go home.</source>
      <translation>La partida está perdida: ya no pueden subir más cartas a las bases.</translation>
    </message>
    <message>
      <source>The game is lost: the cells are full, and no card can move. Undo is always free, so take the move back.</source>
      <translation>La partida está perdida: las celdas están llenas y ninguna carta puede moverse. Deshacer nunca penaliza, así que deshaz la jugada.</translation>
    </message>
    <message>
      <source>The game is lost: the {ten} needed that Jack, and the other three lie under it. Undo is always free, so take the move back.</source>
      <translation>La partida está perdida: {ten:el} necesitaba esa jota, y tiene las otras tres debajo. Deshacer nunca penaliza, así que deshaz la jugada.</translation>
    </message>
    <message>
      <source>The game is paused</source>
      <translation>La partida está en pausa</translation>
    </message>
    <message numerus="yes">
      <source>The game starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>La partida empieza con %n as en su base.</numerusform>
        <numerusform>La partida empieza con %n ases en sus bases.</numerusform>
      </translation>
    </message>
    <message>
      <source>The game, move by move</source>
      <translation>La partida, jugada a jugada</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>El objetivo</translation>
    </message>
    <message>
      <source>The indent could be a margin or an empty first column. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>La sangría podría ser un margen o una primera columna vacía. Empieza cada columna con dos puntos o escribe los números de las columnas encima de las filas</translation>
    </message>
    <message>
      <source>The moves under the board were left out. {fault}</source>
      <translation>Se omitieron las jugadas que siguen al tablero. {fault}</translation>
    </message>
    <message>
      <source>The ne&amp;xt card to go home in each suit</source>
      <translation>La pró&amp;xima carta por subir de cada palo</translation>
    </message>
    <message>
      <source>The next card replaces this {card}.</source>
      <translation>La siguiente carta sustituye aquí {card:al}.</translation>
    </message>
    <message>
      <source>The next deal number</source>
      <translation>El siguiente número de reparto</translation>
    </message>
    <message>
      <source>The numbered cards move in that order.</source>
      <translation>Las cartas numeradas se mueven en ese orden.</translation>
    </message>
    <message>
      <source>The position being set up</source>
      <translation>La posición que se está montando</translation>
    </message>
    <message>
      <source>The rest went home by itself. Now look for the same idea in three puzzles. Where one limits your moves, you have none to spare.</source>
      <translation>El resto subió solo a las bases. Ahora busca la misma idea en tres problemas. Si alguno limita tus jugadas, no te sobra ninguna.</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Las reglas</translation>
    </message>
    <message>
      <source>The run from the {run} has three cards, and one free cell lets only two move. So first the {card} leaves its cell.</source>
      <translation>La escalera que empieza en {run:el} tiene tres cartas, y una celda libre solo permite mover dos. Por eso, primero {card:el} sale de su celda.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty column.</source>
      <translation>La misma jugada puede ganar más tarde, cuando {card:el} haya ido a una columna vacía.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty row.</source>
      <translation>La misma jugada puede ganar más tarde, cuando {card:el} haya ido a una fila vacía.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is home.</source>
      <translation>La misma jugada puede ganar más tarde, cuando {card:el} esté en la base.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is on the {host}.</source>
      <translation>La misma jugada puede ganar más tarde, cuando {card:el} esté sobre {host:el}.</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>El solucionador está compilado.</translation>
    </message>
    <message>
      <source>The solver is not running, so there is no daily deal</source>
      <translation>El solucionador no está en marcha, así que no hay reparto diario</translation>
    </message>
    <message>
      <source>The solver is not running, so this deal is unchecked</source>
      <translation>El solucionador no está en marcha, así que este reparto está sin comprobar</translation>
    </message>
    <message>
      <source>The solver is not running, so your games cannot be searched.</source>
      <translation>El solucionador no está en marcha, así que no se pueden revisar tus partidas.</translation>
    </message>
    <message>
      <source>The solver is not running, so your own puzzles cannot be made.</source>
      <translation>El solucionador no está en marcha, así que no se pueden crear tus propios problemas.</translation>
    </message>
    <message>
      <source>The solver runs interpreted, which is much slower.</source>
      <translation>El solucionador se ejecuta interpretado, lo que es mucho más lento.</translation>
    </message>
    <message>
      <source>The text is as large as this window allows</source>
      <translation>El texto ya es tan grande como permite esta ventana</translation>
    </message>
    <message>
      <source>The text is at its smallest</source>
      <translation>El texto ya tiene el tamaño mínimo</translation>
    </message>
    <message>
      <source>The ti&amp;mer</source>
      <translation>El &amp;reloj</translation>
    </message>
    <message>
      <source>The tour of {game}</source>
      <translation>La gira de {game}</translation>
    </message>
    <message>
      <source>The translations are model-translated, and not yet read by a native speaker.</source>
      <translation>Las traducciones las hizo un modelo de lenguaje y aún no las ha revisado un hablante nativo.</translation>
    </message>
    <message>
      <source>The variable BAKER_DATA_DIR has chosen this folder.</source>
      <translation>La variable BAKER_DATA_DIR ha fijado esta carpeta.</translation>
    </message>
    <message>
      <source>The window's size</source>
      <translation>El tamaño de la ventana</translation>
    </message>
    <message>
      <source>The {blocker} covers the {low}, and fits on no card that is free. Moving the {card} sends nothing home, but it uncovers the {next}.</source>
      <translation>{blocker:El} tapa {low:el} y no encaja sobre ninguna carta destapada. Mover {card:el} no sube nada a la base, pero destapa {next:el}.</translation>
    </message>
    <message>
      <source>The {card} buries the {buried}.</source>
      <translation>{card:El} entierra {buried:el}.</translation>
    </message>
    <message>
      <source>The {card} buries the {goal}, and blocks its way home.</source>
      <translation>{card:El} entierra {goal:el} y le cierra el paso a la base.</translation>
    </message>
    <message>
      <source>The {card} buries the {guest}, which could have gone on the {host}.</source>
      <translation>{card:El} entierra {guest:el}, que podía ir sobre {host:el}.</translation>
    </message>
    <message>
      <source>The {card} buries the {host}, which could have taken the {guest}.</source>
      <translation>{card:El} entierra {host:el}, que podía recibir {guest:el}.</translation>
    </message>
    <message>
      <source>The {card} can now leave only for a black 9, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>Ahora {card:el} solo puede ir sobre un 9 negro, a una columna vacía o a la base. Las celdas se llenan rápido: antes de meter una carta, piensa cómo saldrá.</translation>
    </message>
    <message>
      <source>The {card} can now leave only for the {host}, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>Ahora {card:el} solo puede ir sobre {host:el}, a una columna vacía o a la base. Las celdas se llenan rápido: antes de meter una carta, piensa cómo saldrá.</translation>
    </message>
    <message>
      <source>The {card} cannot be home while the {lower} is on the table.</source>
      <translation>{card:El} no puede estar en la base mientras {lower:el} siga en la mesa.</translation>
    </message>
    <message>
      <source>The {card} could have gone on the {host} instead.</source>
      <translation>Otra opción era poner {card:el} sobre {host:el}.</translation>
    </message>
    <message>
      <source>The {card} could have gone to a cell instead.</source>
      <translation>Otra opción era llevar {card:el} a una celda.</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty column instead.</source>
      <translation>Otra opción era llevar {card:el} a una columna vacía.</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty row instead.</source>
      <translation>Otra opción era llevar {card:el} a una fila vacía.</translation>
    </message>
    <message>
      <source>The {card} could have stayed where it was, and gone home from there.</source>
      <translation>{card:El} podría haberse quedado donde estaba y subir a la base desde allí.</translation>
    </message>
    <message>
      <source>The {card} could have waited, and gone straight onto the {host}.</source>
      <translation>{card:El} podía esperar e ir directamente sobre {host:el}.</translation>
    </message>
    <message>
      <source>The {card} did not have to move yet.</source>
      <translation>Aún no hacía falta mover {card:el}.</translation>
    </message>
    <message>
      <source>The {card} did not have to move.</source>
      <translation>No hacía falta mover {card:el}.</translation>
    </message>
    <message>
      <source>The {card} fits on the {host} and on the {other}. But the {other} lies on the {low}, which has to go home sooner. So the {card} goes on the {host}.</source>
      <translation>{card:El} encaja sobre {host:el} y sobre {other:el}. Pero {other:el} está sobre {low:el}, que debe subir antes a la base. Por eso {card:el} va sobre {host:el}.</translation>
    </message>
    <message>
      <source>The {card} followed by itself. A card flies home once no other card could need to lie on it.</source>
      <translation>{card:El} subió detrás automáticamente. Una carta sube sola a la base cuando ninguna otra puede necesitar ir sobre ella.</translation>
    </message>
    <message>
      <source>The {card} followed by itself. In this game a card flies home as soon as it can.</source>
      <translation>{card:El} subió detrás automáticamente. En este juego, una carta sube sola a la base en cuanto puede.</translation>
    </message>
    <message>
      <source>The {card} follows it, and uncovers the {next}.</source>
      <translation>{card:El} va detrás y destapa {next:el}.</translation>
    </message>
    <message>
      <source>The {card} has nowhere to go</source>
      <translation>{card:El} no tiene adónde ir</translation>
    </message>
    <message>
      <source>The {card} has to go home first</source>
      <translation>Primero hay que subir {card:el} a la base</translation>
    </message>
    <message>
      <source>The {card} is covered</source>
      <translation>{card:El} tiene otra carta encima</translation>
    </message>
    <message>
      <source>The {card} is covered. Only a row's outer card can move</source>
      <translation>{card:El} tiene otra carta encima. Solo se mueve la carta exterior de una fila</translation>
    </message>
    <message>
      <source>The {card} is home, and the game can still be won.</source>
      <translation>{card:El} está en la base, y la partida aún se puede ganar.</translation>
    </message>
    <message>
      <source>The {card} is home, but the game cannot be won.</source>
      <translation>{card:El} está en la base, pero la partida no se puede ganar.</translation>
    </message>
    <message>
      <source>The {card} is home.</source>
      <translation>{card:El} está en la base.</translation>
    </message>
    <message>
      <source>The {card} is home. One empty column often opens the whole table.</source>
      <translation>{card:El} está en la base. Una sola columna vacía suele abrir toda la mesa.</translation>
    </message>
    <message>
      <source>The {card} is left, and can go on its home pile.</source>
      <translation>Queda {card:el}, que puede ir a su base.</translation>
    </message>
    <message>
      <source>The {card} is no longer needed on the table.</source>
      <translation>{card:El} ya no hace falta en la mesa.</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another column</source>
      <translation>{card:El} no está al final de otra columna</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another row</source>
      <translation>{card:El} no está al final de otra fila</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, a King that can never move.</source>
      <translation>{card:El} no tiene salida: está bajo {holder:el}, un rey que nunca podrá moverse.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, and no card that could take the {holder} can be uncovered.</source>
      <translation>{card:El} no tiene salida: está bajo {holder:el}, y no se puede destapar ninguna carta que admita {holder:el}.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which has no card left to go on.</source>
      <translation>{card:El} no tiene salida: está bajo {holder:el}, que ya no tiene ninguna carta sobre la que ir.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which no sequence of moves can free.</source>
      <translation>{card:El} no tiene salida: está bajo {holder:el}, que ninguna serie de jugadas puede liberar.</translation>
    </message>
    <message>
      <source>The {card} moves on to the {host}. Only now is the {held} free to go.</source>
      <translation>{card:El} pasa a estar sobre {host:el}. Solo ahora puede subir {held:el}.</translation>
    </message>
    <message>
      <source>The {card} need not wait for the other suits. Sending it home uncovers the {next}.</source>
      <translation>{card:El} no tiene que esperar a los otros palos. Al subir a la base, destapa {next:el}.</translation>
    </message>
    <message>
      <source>The {card} stayed, because a 2 might still need it. Whether it goes home now is your choice. Send it.</source>
      <translation>{card:El} se quedó, porque un 2 aún podría necesitar esa carta. Tú decides si sube ahora a la base. Súbela.</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower</source>
      <translation>Sobre {card:el} solo va una carta de valor inmediatamente inferior</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower, of the other colour</source>
      <translation>Sobre {card:el} solo va una carta de valor inmediatamente inferior y del otro color</translation>
    </message>
    <message>
      <source>The {card} takes only the next lower card of its own suit</source>
      <translation>Sobre {card:el} solo va la carta inmediatamente inferior de su palo</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a column for the {goal}.</source>
      <translation>{card:El} ocupa una celda donde podía ir {guest:el}, dejando una columna vacía para {goal:el}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a row for the {goal}.</source>
      <translation>{card:El} ocupa una celda donde podía ir {guest:el}, dejando una fila vacía para {goal:el}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:El} ocupa una celda donde podía ir {guest:el}, para llegar {goal:al}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:El} ocupa una celda donde podía ir {guest:el}, para subir {goal:el} a la base.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty column.</source>
      <translation>{card:El} ocupa una celda y por ahora no puede dejarla: un rey necesita una columna vacía.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty row.</source>
      <translation>{card:El} ocupa una celda y por ahora no puede dejarla: un rey necesita una fila vacía.</translation>
    </message>
    <message numerus="yes">
      <source>The {card} uses up a cell, with no way out for now: the {host}, which could take it, is under %n card(s).</source>
      <translation>
        <numerusform>{card:El} ocupa una celda y por ahora no puede dejarla: {host:el}, donde podría ir, está bajo %n carta.</numerusform>
        <numerusform>{card:El} ocupa una celda y por ahora no puede dejarla: {host:el}, donde podría ir, está bajo %n cartas.</numerusform>
      </translation>
    </message>
    <message>
      <source>The {card} uses up a cell.</source>
      <translation>{card:El} ocupa una celda.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:El} ocupa una columna vacía donde podía ir {guest:el}, para llegar {goal:al}.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:El} ocupa una columna vacía donde podía ir {guest:el}, para subir {goal:el} a la base.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column.</source>
      <translation>{card:El} ocupa una columna vacía.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:El} ocupa una fila vacía donde podía ir {guest:el}, para llegar {goal:al}.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:El} ocupa una fila vacía donde podía ir {guest:el}, para subir {goal:el} a la base.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row.</source>
      <translation>{card:El} ocupa una fila vacía.</translation>
    </message>
    <message>
      <source>The {card} uses up the last free cell.</source>
      <translation>{card:El} ocupa la última celda libre.</translation>
    </message>
    <message>
      <source>The {card} uses up the room for moving the {guest} with the cards on it.</source>
      <translation>{card:El} quita el espacio para mover {guest:el} con las cartas de encima.</translation>
    </message>
    <message>
      <source>The {card} waits for the {host}, which lies under two cards.</source>
      <translation>{card:El} espera {host:al}, que está bajo dos cartas.</translation>
    </message>
    <message>
      <source>The {card} was still of use on the table: it could have taken the {guest}.</source>
      <translation>{card:El} aún era útil en la mesa: podía recibir {guest:el}.</translation>
    </message>
    <message>
      <source>The {card} went home too soon. Every win first puts a card on it, such as the {guest}.</source>
      <translation>{card:El} subió a la base demasiado pronto. Para ganar, antes hay que ponerle encima una carta, como {guest:el}.</translation>
    </message>
    <message>
      <source>The {guest} needed the {host} to move onto.</source>
      <translation>{guest:El} necesitaba ir sobre {host:el}.</translation>
    </message>
    <message>
      <source>The {high} cannot go home before the {low}, so it needs another place first.</source>
      <translation>{high:El} no puede subir a la base antes que {low:el}, así que primero necesita otro lugar.</translation>
    </message>
    <message>
      <source>The {host} could go home, but that would lose: the {card} needs it, to get off the {low}.</source>
      <translation>{host:El} podría subir a la base, pero perderías la partida: {card:el} necesita esa carta para dejar de tapar {low:el}.</translation>
    </message>
    <message>
      <source>The {host} is kept free for the {card}.</source>
      <translation>{host:El} queda libre para {card:el}.</translation>
    </message>
    <message>
      <source>The {host} is kept free to go home.</source>
      <translation>{host:El} queda libre para subir a la base.</translation>
    </message>
    <message>
      <source>The {jack} can go home, and the {ten} covers the {nine}. Which of the two should move first? If you are stuck, choose Hint.</source>
      <translation>{jack:El} puede subir a la base, y {ten:el} tapa {nine:el}. ¿Cuál de las dos cartas debe moverse primero? Si no sabes cómo seguir, elige Pista.</translation>
    </message>
    <message>
      <source>Then the {card} can go home.</source>
      <translation>Luego {card:el} puede subir a la base.</translation>
    </message>
    <message>
      <source>There are no cards here, so this is not a board</source>
      <translation>Aquí no hay cartas, así que esto no es un tablero</translation>
    </message>
    <message>
      <source>There are no moves to copy yet</source>
      <translation>Aún no hay jugadas que copiar</translation>
    </message>
    <message>
      <source>There are not that many cards in '{pile}'</source>
      <translation>No hay tantas cartas en «{pile}»</translation>
    </message>
    <message>
      <source>There is no card in '{pile}'</source>
      <translation>No hay ninguna carta en «{pile}»</translation>
    </message>
    <message>
      <source>There is no game called '{name}'. The games are {games}</source>
      <translation>No hay ningún juego llamado «{name}». Los juegos son {games}</translation>
    </message>
    <message>
      <source>There the {host} can take the {card} without burying the {buried}.</source>
      <translation>Ahí {host:el} puede recibir {card:el} sin enterrar {buried:el}.</translation>
    </message>
    <message>
      <source>These are house rules. They have their own saved game and statistics, and no daily deal or difficulty.</source>
      <translation>Estas son reglas propias. Tienen su partida guardada y sus estadísticas aparte, y no tienen reparto diario ni dificultad.</translation>
    </message>
    <message>
      <source>These are the game's usual rules.</source>
      <translation>Estas son las reglas normales del juego.</translation>
    </message>
    <message>
      <source>These can make a win count as helped</source>
      <translation>Estas opciones pueden contar como ayuda</translation>
    </message>
    <message>
      <source>These lines could be rows or columns. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>Estas líneas podrían ser filas o columnas. Empieza cada columna con dos puntos o escribe los números de las columnas encima de las filas</translation>
    </message>
    <message>
      <source>These moves are not counted, and Settings can turn them off. When every card left can go home, the game finishes itself.</source>
      <translation>Estas jugadas no se cuentan y se pueden desactivar en Ajustes. Cuando todas las cartas que quedan pueden subir a las bases, la partida termina sola.</translation>
    </message>
    <message>
      <source>These moves do not fit deal {number} of {game}.</source>
      <translation>Estas jugadas no corresponden al reparto {number} de {game}.</translation>
    </message>
    <message>
      <source>These moves do not fit the game on the table.</source>
      <translation>Estas jugadas no corresponden a la partida que hay en la mesa.</translation>
    </message>
    <message>
      <source>These moves for deal {number} cannot be read.</source>
      <translation>No se pueden leer estas jugadas del reparto {number}.</translation>
    </message>
    <message>
      <source>These rules have their own saved game and statistics, and no daily deal.</source>
      <translation>Estas reglas tienen su partida guardada y sus estadísticas aparte, y no tienen reparto diario.</translation>
    </message>
    <message>
      <source>They cannot move together, so they tend to stay until they can go home.</source>
      <translation>No se pueden mover juntas, así que suelen quedarse donde están hasta que pueden subir a las bases.</translation>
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
      <translation>No se puede jugar este tablero.</translation>
    </message>
    <message>
      <source>This board fits several games.</source>
      <translation>Este tablero sirve para varios juegos.</translation>
    </message>
    <message>
      <source>This board has no deal number, so it has no link. Save the game as a file instead</source>
      <translation>Este tablero no tiene número de reparto, así que no tiene enlace. Guarda la partida en un archivo</translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the best known.</source>
      <translation>
        <numerusform>Se puede ganar en %n jugada, la mejor marca conocida.</numerusform>
        <numerusform>Se puede ganar en %n jugadas, la mejor marca conocida.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>Se puede ganar en %n jugada, el mínimo posible.</numerusform>
        <numerusform>Se puede ganar en %n jugadas, el mínimo posible.</numerusform>
      </translation>
    </message>
    <message>
      <source>This can be won.</source>
      <translation>Se puede ganar.</translation>
    </message>
    <message>
      <source>This can still be won</source>
      <translation>Aún se puede ganar</translation>
    </message>
    <message>
      <source>This cannot be won.</source>
      <translation>No se puede ganar.</translation>
    </message>
    <message>
      <source>This could never be won, whatever was played.</source>
      <translation>Era imposible ganar, se jugara lo que se jugara.</translation>
    </message>
    <message>
      <source>This deal cannot be played.</source>
      <translation>No se puede jugar este reparto.</translation>
    </message>
    <message>
      <source>This deal cannot be won</source>
      <translation>Este reparto no se puede ganar</translation>
    </message>
    <message>
      <source>This deal could never be won, so your streak is safe.</source>
      <translation>Este reparto era imposible desde el principio, así que tu racha está a salvo.</translation>
    </message>
    <message>
      <source>This game can still be won.</source>
      <translation>Esta partida aún se puede ganar.</translation>
    </message>
    <message>
      <source>This game cannot be studied.</source>
      <translation>Esta partida no se puede estudiar.</translation>
    </message>
    <message>
      <source>This game could still have been won.</source>
      <translation>Esta partida aún se podía ganar.</translation>
    </message>
    <message>
      <source>This game has no cells</source>
      <translation>Este juego no tiene celdas</translation>
    </message>
    <message>
      <source>This game has no column or cell '{pile}'</source>
      <translation>Este juego no tiene ninguna columna ni celda «{pile}»</translation>
    </message>
    <message>
      <source>This game is too long to share. The limit is {limit} moves</source>
      <translation>Esta partida es demasiado larga para compartirla. El límite es de {limit} jugadas</translation>
    </message>
    <message>
      <source>This is not a text file. Baker reads boards and moves as plain text, and cannot open documents, pictures or the saved games of other programs</source>
      <translation>Esto no es un archivo de texto. Baker lee tableros y jugadas como texto sin formato, y no puede abrir documentos, imágenes ni partidas guardadas de otros programas</translation>
    </message>
    <message>
      <source>This is over 4 MiB or 200,000 lines, too large to be a board or a game</source>
      <translation>Esto supera los 4 MiB o las 200 000 líneas: es demasiado grande para ser un tablero o una partida</translation>
    </message>
    <message>
      <source>This link cannot be opened.</source>
      <translation>No se puede abrir este enlace.</translation>
    </message>
    <message>
      <source>This link has moves, but no deal to play them in</source>
      <translation>Este enlace tiene jugadas, pero ningún reparto en el que jugarlas</translation>
    </message>
    <message>
      <source>This list is too long. The limit is {limit} moves</source>
      <translation>Esta lista es demasiado larga. El límite es de {limit} jugadas</translation>
    </message>
    <message>
      <source>This position can still be won</source>
      <translation>Esta posición aún se puede ganar</translation>
    </message>
    <message>
      <source>This puzzle is rated {rating}.</source>
      <translation>Este problema tiene una puntuación de {rating}.</translation>
    </message>
    <message>
      <source>Those are all the rules. In any game, Hint shows a good move and says why, and Undo is free. Now finish one game by yourself.</source>
      <translation>Esas son todas las reglas. En cualquier partida, Pista muestra una buena jugada y explica por qué, y Deshacer no penaliza. Ahora termina una partida por tu cuenta.</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Azulejos</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <source>Time to win</source>
      <translation>Tiempo para ganar</translation>
    </message>
    <message>
      <source>To find a card, point at a home pile or tap it: the card that it needs next lights up. Or type a rank, such as 7 or Q. Neither counts as help.</source>
      <translation>Para encontrar una carta, señala una base o tócala: se ilumina la siguiente carta que necesita. O escribe un valor, como 7 o Q. Nada de esto cuenta como ayuda.</translation>
    </message>
    <message>
      <source>To play on two computers, choose the same synced folder on both. Your games join any that are there.</source>
      <translation>Para jugar en dos equipos, elige en ambos la misma carpeta sincronizada. Tus partidas se suman a las que ya haya allí.</translation>
    </message>
    <message>
      <source>To send home every card that can go, double-tap a home pile or press S</source>
      <translation>Para subir todas las cartas posibles, toca dos veces una base o pulsa S</translation>
    </message>
    <message>
      <source>To set up a position, click or drag the cards, or type them: 7H, 10S, QD.</source>
      <translation>Para montar una posición, haz clic en las cartas, arrástralas o escríbelas en inglés: 7H, 10S, QD.</translation>
    </message>
    <message>
      <source>To the end</source>
      <translation>Al final</translation>
    </message>
    <message>
      <source>To the first or the last column or row</source>
      <translation>A la primera o la última columna o fila</translation>
    </message>
    <message>
      <source>To the start</source>
      <translation>Al principio</translation>
    </message>
    <message>
      <source>To&amp;day's Round</source>
      <translation>Ronda de &amp;hoy</translation>
    </message>
    <message>
      <source>Today's deal of this game</source>
      <translation>El reparto de hoy de este juego</translation>
    </message>
    <message>
      <source>Today's round</source>
      <translation>La ronda de hoy</translation>
    </message>
    <message>
      <source>Today's round is done. There is a new one tomorrow.</source>
      <translation>Completaste la ronda de hoy. Mañana habrá otra.</translation>
    </message>
    <message>
      <source>Today's round is one of these deals, and then the puzzle. Everyone gets the same.</source>
      <translation>La ronda de hoy es uno de estos repartos y luego el problema. Son los mismos para todos.</translation>
    </message>
    <message>
      <source>Today's round is waiting. The tours and the games are here too</source>
      <translation>Te espera la ronda de hoy. Aquí también están las giras y los juegos</translation>
    </message>
    <message>
      <source>Today's round, the tours and the games</source>
      <translation>La ronda de hoy, las giras y los juegos</translation>
    </message>
    <message>
      <source>Today, {date}: {state}</source>
      <translation>Hoy, {date}: {state}</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Barra de herramientas</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Apartado</translation>
    </message>
    <message>
      <source>Totals, streaks and the list of past games start again from nothing. The tours keep their stars.</source>
      <translation>Los totales, las rachas y el historial empiezan de cero. Las giras conservan sus estrellas.</translation>
    </message>
    <message>
      <source>Tour</source>
      <translation>Gira</translation>
    </message>
    <message>
      <source>Tour {place}</source>
      <comment>the place of a deal in it</comment>
      <translation>Gira {place}</translation>
    </message>
    <message>
      <source>Tours</source>
      <translation>Giras</translation>
    </message>
    <message>
      <source>Tried</source>
      <translation>Intentado</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Try for the second star</source>
      <translation>Buscar la segunda estrella</translation>
    </message>
    <message>
      <source>Try for the third star</source>
      <translation>Buscar la tercera estrella</translation>
    </message>
    <message>
      <source>Try it yourself</source>
      <translation>Inténtalo tú</translation>
    </message>
    <message>
      <source>Try moves out with Undo</source>
      <translation>Prueba jugadas con Deshacer</translation>
    </message>
    <message>
      <source>Two-cell FreeCell</source>
      <translation>FreeCell con dos celdas</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next column. Delete takes a card off.</source>
      <translation>Escribe una carta, como 7H. Intro pasa a la siguiente columna. Supr quita una carta.</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next row. Delete takes a card off.</source>
      <translation>Escribe una carta, como 7H. Intro pasa a la siguiente fila. Supr quita una carta.</translation>
    </message>
    <message>
      <source>Type a rank, then C, D, H or S for its suit.</source>
      <translation>Escribe el valor y luego el palo: C (tréboles), D (diamantes), H (corazones) o S (picas).</translation>
    </message>
    <message numerus="yes">
      <source>Typically {now} in your last %n win(s) without help, and {before} before that.</source>
      <translation>
        <numerusform>Normalmente, {now} en tu última victoria (%n) sin ayuda, frente a {before} antes.</numerusform>
        <numerusform>Normalmente, {now} en tus últimas %n victorias sin ayuda, frente a {before} antes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Uncover the {card}</source>
      <translation>Destapar {card:el}</translation>
    </message>
    <message>
      <source>Uncovers the {card}, which has to move too.</source>
      <translation>Destapa {card:el}, que también debe moverse.</translation>
    </message>
    <message>
      <source>Uncovers the {card}.</source>
      <translation>Destapa {card:el}.</translation>
    </message>
    <message>
      <source>Uncovers the {host} to take the {card}.</source>
      <translation>Destapa {host:el} para poner encima {card:el}.</translation>
    </message>
    <message>
      <source>Under way</source>
      <translation>En curso</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Undo is free, and never counts as help.</source>
      <translation>Deshacer no penaliza y nunca cuenta como ayuda.</translation>
    </message>
    <message numerus="yes">
      <source>Undo was used %n time(s)</source>
      <translation>
        <numerusform>Deshacer se usó %n vez</numerusform>
        <numerusform>Deshacer se usó %n veces</numerusform>
      </translation>
    </message>
    <message>
      <source>Undone: {move}</source>
      <translation>Jugada deshecha: {move}</translation>
    </message>
    <message>
      <source>Unlike in Klondike, a card goes only on the next higher card of its own suit. Put the {card} on the {host}.</source>
      <translation>A diferencia del Klondike, una carta solo va sobre la inmediatamente superior de su palo. Pon {card:el} sobre {host:el}.</translation>
    </message>
    <message>
      <source>Unlike in Klondike, colour does not matter: a card goes on any card one rank higher. Only the last card of a column can move. Put the {card} on the {host} to free the {ace}.</source>
      <translation>A diferencia del Klondike, el color no importa: una carta va sobre cualquiera de valor inmediatamente superior. Solo se mueve la última carta de cada columna. Pon {card:el} sobre {host:el} para liberar {ace:el}.</translation>
    </message>
    <message>
      <source>Unwinnable deal</source>
      <translation>Reparto imposible</translation>
    </message>
    <message>
      <source>Up or down a column, then to the next pile</source>
      <translation>Arriba o abajo por una columna, y luego al montón siguiente</translation>
    </message>
    <message>
      <source>Value an empty column above a cell</source>
      <translation>Valora más una columna vacía que una celda</translation>
    </message>
    <message>
      <source>Waiting for you</source>
      <translation>Te esperan</translation>
    </message>
    <message>
      <source>Walnut</source>
      <translation>Nogal</translation>
    </message>
    <message>
      <source>Warm-up {number} of {count}</source>
      <translation>Calentamiento {number} de {count}</translation>
    </message>
    <message>
      <source>Warm-ups are not rated. They show Baker where to start you.</source>
      <translation>Los calentamientos no puntúan. Le indican a Baker tu nivel de inicio.</translation>
    </message>
    <message>
      <source>Weak: {solved} of {tried}</source>
      <translation>Débil: {solved} de {tried}</translation>
    </message>
    <message>
      <source>Well above your rating</source>
      <translation>Muy por encima de tu puntuación</translation>
    </message>
    <message>
      <source>Well below your rating</source>
      <translation>Muy por debajo de tu puntuación</translation>
    </message>
    <message>
      <source>Well seen</source>
      <translation>Bien visto</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Qué cuenta</translation>
    </message>
    <message>
      <source>What every answer needs: {ideas}.</source>
      <translation>Lo que toda solución necesita: {ideas}.</translation>
    </message>
    <message>
      <source>Wheat</source>
      <translation>Trigo</translation>
    </message>
    <message>
      <source>When a card fits in two places, choose the one that hides nothing you need.</source>
      <translation>Si una carta encaja en dos lugares, elige el que no esconda nada que necesites.</translation>
    </message>
    <message>
      <source>When a card waits</source>
      <translation>Cuando una carta espera</translation>
    </message>
    <message>
      <source>When a move loses a game, it becomes a puzzle here.</source>
      <translation>Cuando una jugada te hace perder una partida, se convierte aquí en un problema.</translation>
    </message>
    <message>
      <source>When no more cards can go home, Baker says so, and offers to go back to where the game could still be won. For easier deals, click the game's name.</source>
      <translation>Cuando ya no pueden subir más cartas a las bases, Baker lo dice y te ofrece retroceder hasta donde aún se podía ganar. Si quieres repartos más fáciles, haz clic en el nombre del juego.</translation>
    </message>
    <message>
      <source>When this is off, one click selects a card and a second places it.</source>
      <translation>Si se desactiva, un clic selecciona la carta y otro la coloca.</translation>
    </message>
    <message>
      <source>When you are stuck</source>
      <translation>Si no sabes cómo seguir</translation>
    </message>
    <message>
      <source>Whether the &amp;game can still be won</source>
      <translation>Si aún se &amp;puede ganar</translation>
    </message>
    <message>
      <source>Which game?</source>
      <translation>¿Qué juego?</translation>
    </message>
    <message>
      <source>Which {card} is the wrong one?</source>
      <translation>¿Qué {card} está mal?</translation>
    </message>
    <message>
      <source>Whoever opens it in Baker gets the same puzzle.</source>
      <translation>Quien lo abra en Baker verá el mismo problema.</translation>
    </message>
    <message>
      <source>Why cards fly home</source>
      <translation>Por qué suben solas</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>¿Por qué?</translation>
    </message>
    <message>
      <source>Win a deal, and its stars and moves will show here.</source>
      <translation>Gana un reparto y aquí verás sus estrellas y jugadas.</translation>
    </message>
    <message>
      <source>Win from here.</source>
      <translation>Gana desde aquí.</translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s) for three stars, or in {more} for two. Moves home are free.</source>
      <translation>
        <numerusform>Gana en %n jugada para lograr tres estrellas, o en {more} para dos. Subir a la base no cuenta.</numerusform>
        <numerusform>Gana en %n jugadas para lograr tres estrellas, o en {more} para dos. Subir a la base no cuenta.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s).</source>
      <translation>
        <numerusform>Gana en %n jugada.</numerusform>
        <numerusform>Gana en %n jugadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Win one of today's deals to start a streak.</source>
      <translation>Gana uno de los repartos de hoy para empezar una racha.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Tasa de victorias</translation>
    </message>
    <message>
      <source>Winnable</source>
      <translation>Ganable</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Gana</translation>
    </message>
    <message numerus="yes">
      <source>Wins in %n</source>
      <translation>
        <numerusform>Gana en %n</numerusform>
        <numerusform>Gana en %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Wins the game.</source>
      <translation>Gana la partida.</translation>
    </message>
    <message numerus="yes">
      <source>With %n cell(s), it can be won from the start.</source>
      <translation>
        <numerusform>Con %n celda, se puede ganar desde el principio.</numerusform>
        <numerusform>Con %n celdas, se puede ganar desde el principio.</numerusform>
      </translation>
    </message>
    <message>
      <source>With each cell in use, fewer cards can move together. With no free cell or empty column, only one card moves.</source>
      <translation>Con cada celda ocupada se pueden mover menos cartas juntas. Sin celdas libres ni columnas vacías, solo se mueve una carta.</translation>
    </message>
    <message>
      <source>With two cells free, all three cards go onto the {host}, and that frees the {low}.</source>
      <translation>Con dos celdas libres, las tres cartas van sobre {host:el}, y eso libera {low:el}.</translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), and no shorter win is known.</source>
      <translation>
        <numerusform>Ganada en %n jugada, y no se conoce una solución más corta.</numerusform>
        <numerusform>Ganada en %n jugadas, y no se conoce una solución más corta.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>Ganada en %n jugada, el mínimo posible.</numerusform>
        <numerusform>Ganada en %n jugadas, el mínimo posible.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s).</source>
      <translation>
        <numerusform>Ganada en %n jugada.</numerusform>
        <numerusform>Ganada en %n jugadas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The best known is {best}.</source>
      <translation>
        <numerusform>Ganada en %n jugada. La mejor marca conocida es {best}.</numerusform>
        <numerusform>Ganada en %n jugadas. La mejor marca conocida es {best}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The fewest possible is {best}.</source>
      <translation>
        <numerusform>Ganada en %n jugada. El mínimo posible es {best}.</numerusform>
        <numerusform>Ganada en %n jugadas. El mínimo posible es {best}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Won on a later day</source>
      <translation>Victoria en un día posterior</translation>
    </message>
    <message>
      <source>Won with help</source>
      <translation>Victoria con ayuda</translation>
    </message>
    <message>
      <source>Won with help</source>
      <comment>a count of games</comment>
      <translation>Victorias con ayuda</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Victoria sin ayuda</translation>
    </message>
    <message>
      <source>Won without help</source>
      <comment>a count of games</comment>
      <translation>Victorias sin ayuda</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <translation>Ganadas: {won} de {played}</translation>
    </message>
    <message>
      <source>Won! The {ten} needed the {jack}. Before you send a card home, ask whether another card still needs it.</source>
      <translation>¡Ganaste! {ten:El} necesitaba {jack:el}. Antes de subir una carta a la base, piensa si otra la necesita todavía.</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all, and use it to reach the Aces.</source>
      <translation>Piensa cómo vaciar una fila antes de mover nada, y úsala para llegar a los ases.</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all. Keep the home piles level, because a card that is home can no longer hold another.</source>
      <translation>Piensa cómo vaciar una fila antes de mover nada. Mantén las bases igualadas, porque una carta que ha subido ya no puede recibir a otra.</translation>
    </message>
    <message>
      <source>Work towards getting the {card} home.</source>
      <translation>Busca cómo subir {card:el} a la base.</translation>
    </message>
    <message>
      <source>Working out whether this can be won</source>
      <translation>Calculando si se puede ganar</translation>
    </message>
    <message>
      <source>You are getting closer to the fewest moves.</source>
      <translation>Te estás acercando al mínimo de jugadas.</translation>
    </message>
    <message>
      <source>You are holding steady.</source>
      <translation>Te mantienes estable.</translation>
    </message>
    <message>
      <source>You are ready</source>
      <translation>Ya puedes jugar</translation>
    </message>
    <message>
      <source>You can try it again, without help, from the Learn page.</source>
      <translation>Puedes reintentarlo, sin ayuda, desde la página Aprender.</translation>
    </message>
    <message numerus="yes">
      <source>You have %n cell(s).</source>
      <translation>
        <numerusform>Tienes %n celda.</numerusform>
        <numerusform>Tienes %n celdas.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have no cells.</source>
      <translation>No tienes celdas.</translation>
    </message>
    <message>
      <source>You have no move left.</source>
      <translation>No te quedan jugadas.</translation>
    </message>
    <message>
      <source>You have tried this one before</source>
      <translation>Ya intentaste este antes</translation>
    </message>
    <message>
      <source>You have tried this one before, so it does not change your rating</source>
      <translation>Ya lo intentaste antes, así que no cambia tu puntuación</translation>
    </message>
    <message>
      <source>You have won every deal of the tour</source>
      <translation>Ganaste todos los repartos de la gira</translation>
    </message>
    <message>
      <source>You have won this deal before, so your streak and your stars are safe.</source>
      <translation>Ya ganaste este reparto, así que tu racha y tus estrellas están a salvo.</translation>
    </message>
    <message>
      <source>You kept clear of every move that loses.</source>
      <translation>Evitaste todas las jugadas que pierden.</translation>
    </message>
    <message>
      <source>You know all that you need for a whole game.</source>
      <translation>Ya sabes todo lo necesario para una partida completa.</translation>
    </message>
    <message>
      <source>You left this one half played</source>
      <translation>Dejaste este a medias</translation>
    </message>
    <message>
      <source>You may need that place for another card.</source>
      <translation>Quizá necesites ese lugar para otra carta.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>¡Ganaste!</translation>
    </message>
    <message>
      <source>You worked on a copy of this one, which counts as help</source>
      <translation>Trabajaste con una copia de este, y eso cuenta como ayuda</translation>
    </message>
    <message>
      <source>Your best time and fewest moves come only from wins without help, at the first attempt at a deal.</source>
      <translation>Para tu mejor tiempo y tu récord de jugadas solo cuentan las victorias sin ayuda en el primer intento de un reparto.</translation>
    </message>
    <message>
      <source>Your data</source>
      <translation>Tus datos</translation>
    </message>
    <message>
      <source>Your data folder is missing. What you play now goes into it when it is back.</source>
      <translation>Falta tu carpeta de datos. Lo que juegues ahora se añadirá a ella cuando vuelva a estar.</translation>
    </message>
    <message>
      <source>Your fewest moves yet</source>
      <translation>Nuevo récord de jugadas</translation>
    </message>
    <message>
      <source>Your first rating: {rating}</source>
      <translation>Tu primera puntuación: {rating}</translation>
    </message>
    <message>
      <source>Your first win at this level: {level}</source>
      <translation>Tu primera victoria en este nivel: {level}</translation>
    </message>
    <message>
      <source>Your first win in {game}</source>
      <translation>Tu primera victoria en {game}</translation>
    </message>
    <message>
      <source>Your game is saved.</source>
      <translation>Tu partida está guardada.</translation>
    </message>
    <message>
      <source>Your games are now kept in {folder}</source>
      <translation>Tus partidas se guardan ahora en {folder}</translation>
    </message>
    <message>
      <source>Your latest changes could not be saved.</source>
      <translation>No se pudieron guardar tus últimos cambios.</translation>
    </message>
    <message>
      <source>Your latest win at a first attempt took the fewest moves known.</source>
      <translation>Tu última victoria en un primer intento igualó la mejor marca conocida.</translation>
    </message>
    <message numerus="yes">
      <source>Your latest win at a first attempt was %n move(s) over the fewest known.</source>
      <translation>
        <numerusform>Tu última victoria en un primer intento quedó a %n jugada de la mejor marca conocida.</numerusform>
        <numerusform>Tu última victoria en un primer intento quedó a %n jugadas de la mejor marca conocida.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your losing moves</source>
      <translation>Tus jugadas perdedoras</translation>
    </message>
    <message>
      <source>Your mistakes</source>
      <translation>Tus errores</translation>
    </message>
    <message>
      <source>Your other game waits as you left it.</source>
      <translation>Tu otra partida te espera como la dejaste.</translation>
    </message>
    <message>
      <source>Your own puzzle</source>
      <translation>Tu propio problema</translation>
    </message>
    <message>
      <source>Your own puzzles</source>
      <translation>Tus propios problemas</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>Tu imagen</translation>
    </message>
    <message>
      <source>Your picture…</source>
      <translation>Tu imagen…</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>Your rating rises as you solve puzzles. Baker picks them to suit it.</source>
      <translation>Tu puntuación sube al resolver problemas. Baker los elige acordes con ella.</translation>
    </message>
    <message>
      <source>Your rating, puzzle by puzzle</source>
      <translation>Tu puntuación, problema a problema</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Tu puntuación: {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>Tu puntuación: {rating} ({change})</translation>
    </message>
    <message>
      <source>Your record of puzzles</source>
      <translation>Tu registro de problemas</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>Tus resultados</translation>
    </message>
    <message>
      <source>Your saved game ({game})</source>
      <translation>Tu partida guardada ({game})</translation>
    </message>
    <message>
      <source>Your settings</source>
      <translation>Tus ajustes</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>Te toca</translation>
    </message>
    <message>
      <source>a check</source>
      <translation>una comprobación</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <comment>the pattern of a date, in Qt's letters: 5 Jan 2026</comment>
      <translation>d MMM yyyy</translation>
    </message>
    <message>
      <source>going back</source>
      <translation>retroceso</translation>
    </message>
    <message>
      <source>good find</source>
      <translation>acierto</translation>
    </message>
    <message>
      <source>hints</source>
      <translation>pistas</translation>
    </message>
    <message>
      <source>loses</source>
      <translation>pierde</translation>
    </message>
    <message>
      <source>loses the game</source>
      <translation>pierde la partida</translation>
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
      <translation>solución</translation>
    </message>
    <message>
      <source>study</source>
      <translation>estudio</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>sugerida</translation>
    </message>
    <message numerus="yes">
      <source>the win is %n move(s) longer</source>
      <translation>
        <numerusform>la solución se alarga %n jugada</numerusform>
        <numerusform>la solución se alarga %n jugadas</numerusform>
      </translation>
    </message>
    <message>
      <source>tried in Study</source>
      <translation>probada en el Estudio</translation>
    </message>
    <message>
      <source>undone</source>
      <translation>deshecha</translation>
    </message>
    <message>
      <source>{card} home</source>
      <translation>{card} a la base</translation>
    </message>
    <message>
      <source>{card} onto {host}</source>
      <translation>{card} sobre {host}</translation>
    </message>
    <message>
      <source>{card} to a cell</source>
      <translation>{card} a una celda</translation>
    </message>
    <message>
      <source>{card} to an empty column</source>
      <translation>{card} a una columna vacía</translation>
    </message>
    <message>
      <source>{card} to an empty row</source>
      <translation>{card} a una fila vacía</translation>
    </message>
    <message>
      <source>{card}, missing</source>
      <translation>{card}, falta</translation>
    </message>
    <message>
      <source>{card}, on the table twice: {pile}</source>
      <translation>{card}, dos veces en la mesa: {pile}</translation>
    </message>
    <message>
      <source>{card}, placed</source>
      <translation>{card}, ya en su lugar</translation>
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
      <translation>{fault} Estás jugando con las cartas de Baker.</translation>
    </message>
    <message>
      <source>{fault}. It would fit {games}</source>
      <translation>{fault}. Serviría para {games}</translation>
    </message>
    <message>
      <source>{fault}. {other}</source>
      <translation>{fault}. {other}</translation>
    </message>
    <message>
      <source>{file}: could not be read. Baker will try again.</source>
      <translation>{file}: no se pudo leer el archivo. Baker volverá a intentarlo.</translation>
    </message>
    <message>
      <source>{file}: damaged. It is kept aside, and any readable part is back.</source>
      <translation>{file}: el archivo está dañado. Se guardó aparte y se recuperó lo que fuera legible.</translation>
    </message>
    <message>
      <source>{file}: damaged. Its last good copy is back.</source>
      <translation>{file}: el archivo está dañado. Se restauró su última copia en buen estado.</translation>
    </message>
    <message>
      <source>{file}: from a newer Baker. It is left as it is.</source>
      <translation>{file}: el archivo es de un Baker más reciente. Queda como está.</translation>
    </message>
    <message>
      <source>{game} #{deal}</source>
      <translation>{game} n.º {deal}</translation>
    </message>
    <message>
      <source>{game} #{deal}, daily deal</source>
      <translation>{game} n.º {deal}, reparto diario</translation>
    </message>
    <message>
      <source>{game} ({id})</source>
      <translation>{game} ({id})</translation>
    </message>
    <message>
      <source>{game} can have from {least} to {most} cells</source>
      <translation>{game} puede tener de {least} a {most} celdas</translation>
    </message>
    <message>
      <source>{game} has no puzzle '{word}'. It may come from a newer version of Baker</source>
      <translation>{game} no tiene el problema «{word}». Quizá sea de una versión más reciente de Baker</translation>
    </message>
    <message>
      <source>{game} has none of its own, and this game is the most like it.</source>
      <translation>{game} no tiene curso propio, y este es el juego más parecido.</translation>
    </message>
    <message>
      <source>{game} has {columns} columns, but this board has {count}</source>
      <translation>{game} tiene {columns} columnas, pero este tablero tiene {count}</translation>
    </message>
    <message numerus="yes">
      <source>{game} starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>{game} empieza con %n as en su base.</numerusform>
        <numerusform>{game} empieza con %n ases en sus bases.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{game}, %n cell(s)</source>
      <translation>
        <numerusform>{game}, %n celda</numerusform>
        <numerusform>{game}, %n celdas</numerusform>
      </translation>
    </message>
    <message>
      <source>{game}, Kings only</source>
      <translation>{game}, solo reyes</translation>
    </message>
    <message>
      <source>{game}, any card fills</source>
      <translation>{game}, huecos para cualquier carta</translation>
    </message>
    <message>
      <source>{game}, columns stay empty</source>
      <translation>{game}, las columnas quedan vacías</translation>
    </message>
    <message>
      <source>{game}, custom board</source>
      <translation>{game}, tablero personalizado</translation>
    </message>
    <message>
      <source>{game}, daily deal of {date}</source>
      <translation>{game}, reparto diario del {date}</translation>
    </message>
    <message>
      <source>{game}, house rules</source>
      <translation>{game}, reglas propias</translation>
    </message>
    <message>
      <source>{game}, no cells</source>
      <translation>{game}, sin celdas</translation>
    </message>
    <message>
      <source>{game}, puzzle</source>
      <translation>{game}, problema</translation>
    </message>
    <message>
      <source>{game}, rows stay empty</source>
      <translation>{game}, las filas quedan vacías</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <translation>{month} de {year}</translation>
    </message>
    <message>
      <source>{move}. Then home: {cards}</source>
      <translation>{move}. Después, a la base: {cards}</translation>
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
      <translation>No se puede abrir {name}.</translation>
    </message>
    <message>
      <source>{name} cannot be saved.</source>
      <translation>No se puede guardar {name}.</translation>
    </message>
    <message>
      <source>{name} could not be written.</source>
      <translation>No se pudo escribir {name}.</translation>
    </message>
    <message>
      <source>{name} is damaged, so Baker cannot show it.</source>
      <translation>El archivo {name} está dañado, y Baker no puede mostrarlo.</translation>
    </message>
    <message>
      <source>{name} is not a JPEG or PNG picture.</source>
      <translation>{name} no es una imagen JPEG ni PNG.</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may have up to {most} megapixels.</source>
      <translation>{name} es demasiado grande. Una imagen puede tener hasta {most} megapíxeles.</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may take up to {most} MB.</source>
      <translation>{name} es demasiado grande. Una imagen puede ocupar hasta {most} MB.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} de {count}</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number} %</translation>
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
      <translation>{pile}, después {card:del}</translation>
    </message>
    <message>
      <source>{pile}, before the {card}</source>
      <translation>{pile}, antes {card:del}</translation>
    </message>
    <message>
      <source>{pile}, card {number}</source>
      <translation>{pile}, carta {number}</translation>
    </message>
    <message>
      <source>{pile}, closed</source>
      <translation>{pile}, cerrada</translation>
    </message>
    <message>
      <source>{pile}, covered by {count}</source>
      <translation>{pile}, cartas encima: {count}</translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <translation>{pile}, vacía</translation>
    </message>
    <message>
      <source>{pile}, takes a King</source>
      <translation>{pile}, admite un rey</translation>
    </message>
    <message numerus="yes">
      <source>{stars} of %n star(s)</source>
      <translation>
        <numerusform>{stars} de %n estrella</numerusform>
        <numerusform>{stars} de %n estrellas</numerusform>
      </translation>
    </message>
    <message>
      <source>“{name}” is not a deck of cards for KPatience.</source>
      <translation>«{name}» no es una baraja de KPatience.</translation>
    </message>
  </context>
</TS>
