<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>Baker</name>
    <message>
      <source>#{deal}</source>
      <translation>#{deal}</translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) can move at once</source>
      <translation>
        <numerusform>Nur %n Karte pro Zug</numerusform>
        <numerusform>Bis zu %n Karten pro Zug</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more game(s) under way</source>
      <translation>
        <numerusform>%n weitere laufende Partie</numerusform>
        <numerusform>%n weitere laufende Partien</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more warm-up(s), and you have a rating.</source>
      <translation>
        <numerusform>Noch %n Aufwärmrätsel, dann hast du eine Wertung.</numerusform>
        <numerusform>Noch %n Aufwärmrätsel, dann hast du eine Wertung.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s)</source>
      <translation>
        <numerusform>%n Zug</numerusform>
        <numerusform>%n Züge</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) in {time}</source>
      <translation>
        <numerusform>%n Zug in {time}</numerusform>
        <numerusform>%n Züge in {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) left</source>
      <translation>
        <numerusform>Noch %n Zug</numerusform>
        <numerusform>Noch %n Züge</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the best known is {fewest}</source>
      <translation>
        <numerusform>%n Zug, der beste bekannte Wert ist {fewest}</numerusform>
        <numerusform>%n Züge, der beste bekannte Wert ist {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the fewest is {fewest}</source>
      <translation>
        <numerusform>%n Zug, das Minimum ist {fewest}</numerusform>
        <numerusform>%n Züge, das Minimum ist {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), counting those home, in {time}</source>
      <translation>
        <numerusform>%n Zug (samt Ablegen) in {time}</numerusform>
        <numerusform>%n Züge (samt Ablegen) in {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) where you went wrong</source>
      <translation>
        <numerusform>%n Stellung, in der du falsch gezogen hast</numerusform>
        <numerusform>%n Stellungen, in denen du falsch gezogen hast</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) that you missed</source>
      <translation>
        <numerusform>%n nicht gelöstes Rätsel</numerusform>
        <numerusform>%n nicht gelöste Rätsel</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) to retry</source>
      <translation>
        <numerusform>%n Rätsel zum Wiederholen</numerusform>
        <numerusform>%n Rätsel zum Wiederholen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n Stern</numerusform>
        <numerusform>%n Sterne</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), with help</source>
      <translation>
        <numerusform>%n Stern, mit Hilfe</numerusform>
        <numerusform>%n Sterne, mit Hilfe</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), {unaided} without help</source>
      <translation>
        <numerusform>%n Stern, davon {unaided} ohne Hilfe</numerusform>
        <numerusform>%n Sterne, davon {unaided} ohne Hilfe</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row</source>
      <translation>
        <numerusform>%n Sieg in Serie</numerusform>
        <numerusform>%n Siege in Serie</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row: your longest streak</source>
      <translation>
        <numerusform>%n Sieg hintereinander: deine längste Serie</numerusform>
        <numerusform>%n Siege hintereinander: deine längste Serie</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About Baker</source>
      <translation>Über &amp;Baker</translation>
    </message>
    <message>
      <source>&amp;Back to That Game</source>
      <translation>&amp;Zu dieser Partie</translation>
    </message>
    <message>
      <source>&amp;Cards and Table</source>
      <translation>Karten und &amp;Tisch</translation>
    </message>
    <message>
      <source>&amp;Cells</source>
      <translation>&amp;Zellen</translation>
    </message>
    <message>
      <source>&amp;Check: Can It Still Be Won?</source>
      <translation>&amp;Prüfen: Noch gewinnbar?</translation>
    </message>
    <message>
      <source>&amp;Choose a Game</source>
      <translation>Spiel &amp;auswählen</translation>
    </message>
    <message>
      <source>&amp;Double-tap sends a card home</source>
      <translation>&amp;Doppelklick legt die Karte ab</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Exportieren…</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>&amp;Vollbild</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>S&amp;piel</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <comment>a menu</comment>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <source>&amp;Give Up</source>
      <translation>&amp;Aufgeben</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Tipp</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
      <source>&amp;Keep</source>
      <translation>&amp;Behalten</translation>
    </message>
    <message>
      <source>&amp;Keep Playing</source>
      <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
      <source>&amp;Larger Text</source>
      <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>&amp;Lernen</translation>
    </message>
    <message>
      <source>&amp;Make It {card}</source>
      <translation>In {card} &amp;ändern</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <comment>a setting</comment>
      <translation>&amp;Ton aus</translation>
    </message>
    <message>
      <source>&amp;New Deal</source>
      <translation>&amp;Neue Verteilung</translation>
    </message>
    <message>
      <source>&amp;Next Column</source>
      <translation>Nächste S&amp;palte</translation>
    </message>
    <message>
      <source>&amp;Next Row</source>
      <translation>&amp;Nächste Reihe</translation>
    </message>
    <message>
      <source>&amp;Not Now</source>
      <translation>&amp;Jetzt nicht</translation>
    </message>
    <message>
      <source>&amp;Nudge: Which Card to Aim For</source>
      <translation>&amp;Denkanstoß: Welche Karte?</translation>
    </message>
    <message>
      <source>&amp;Number</source>
      <translation>&amp;Nummer</translation>
    </message>
    <message>
      <source>&amp;Open a File…</source>
      <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
      <source>&amp;Paste Board, Moves or Link</source>
      <translation>Stellung, Züge oder Link &amp;einfügen</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Spielen</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <comment>a page of settings</comment>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>&amp;Fortschritt</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Quit Anyway</source>
      <translation>&amp;Trotzdem beenden</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
      <source>&amp;Reset</source>
      <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
      <source>&amp;Reset…</source>
      <translation>&amp;Zurücksetzen…</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>Neu&amp;start</translation>
    </message>
    <message>
      <source>&amp;Share…</source>
      <translation>&amp;Teilen…</translation>
    </message>
    <message>
      <source>&amp;Show Baker in</source>
      <translation>Spra&amp;che von Baker</translation>
    </message>
    <message>
      <source>&amp;Show Solution</source>
      <translation>&amp;Lösung zeigen</translation>
    </message>
    <message>
      <source>&amp;Show the Hint</source>
      <translation>&amp;Tipp zeigen</translation>
    </message>
    <message>
      <source>&amp;Stay</source>
      <translation>&amp;Bleiben</translation>
    </message>
    <message>
      <source>&amp;Study</source>
      <translation>A&amp;nalysieren</translation>
    </message>
    <message>
      <source>&amp;Study This Game</source>
      <translation>Diese Partie &amp;analysieren</translation>
    </message>
    <message>
      <source>&amp;Take It Off</source>
      <translation>&amp;Entfernen</translation>
    </message>
    <message>
      <source>&amp;Tap a card to move it</source>
      <translation>&amp;Karte per Klick bewegen</translation>
    </message>
    <message>
      <source>&amp;Tour</source>
      <translation>T&amp;our</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <source>&amp;Undo Reset</source>
      <translation>Statistik zurück&amp;holen</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>&amp;Volume</source>
      <translation>&amp;Lautstärke</translation>
    </message>
    <message>
      <source>&amp;Winnable deals only</source>
      <translation>&amp;Nur gewinnbare Verteilungen</translation>
    </message>
    <message>
      <source>'{word}' in '{remark}' may be a move. Put moves on a line of their own, or start the remark with #</source>
      <translation>„{word}“ in „{remark}“ könnte ein Zug sein. Schreibe Züge in eine eigene Zeile, oder beginne die Anmerkung mit #</translation>
    </message>
    <message>
      <source>'{word}' is not a card</source>
      <translation>„{word}“ ist keine Karte</translation>
    </message>
    <message>
      <source>'{word}' is not a deal number. Deals run from 1 to {last}</source>
      <translation>„{word}“ ist keine Nummer einer Verteilung. Die Nummern reichen von 1 bis {last}</translation>
    </message>
    <message>
      <source>'{word}' is not a link such as baker://freecell?deal=617</source>
      <translation>„{word}“ ist kein Link wie baker://freecell?deal=617</translation>
    </message>
    <message>
      <source>'{word}' is not a move such as 7H&gt;8S</source>
      <translation>„{word}“ ist kein Zug wie 7H&gt;8S</translation>
    </message>
    <message>
      <source>'{word}' is not a number of cells</source>
      <translation>„{word}“ ist keine Anzahl von Zellen</translation>
    </message>
    <message>
      <source>'{word}' is not a rule for empty columns. The rules are {fills}</source>
      <translation>„{word}“ ist keine Regel für leere Spalten. Die Regeln sind {fills}</translation>
    </message>
    <message numerus="yes">
      <source>+%n move(s)</source>
      <translation>
        <numerusform>+%n Zug</numerusform>
        <numerusform>+%n Züge</numerusform>
      </translation>
    </message>
    <message>
      <source>10 of {suit}</source>
      <translation>{suit}-10|nom=die [{suit}-10]|Nom=Die [{suit}-10]|acc=die [{suit}-10]|dat=der [{suit}-10]|Other=Die andere [{suit}-10]</translation>
    </message>
    <message>
      <source>2 of {suit}</source>
      <translation>{suit}-2|nom=die [{suit}-2]|Nom=Die [{suit}-2]|acc=die [{suit}-2]|dat=der [{suit}-2]|Other=Die andere [{suit}-2]</translation>
    </message>
    <message>
      <source>3 of {suit}</source>
      <translation>{suit}-3|nom=die [{suit}-3]|Nom=Die [{suit}-3]|acc=die [{suit}-3]|dat=der [{suit}-3]|Other=Die andere [{suit}-3]</translation>
    </message>
    <message>
      <source>4 of {suit}</source>
      <translation>{suit}-4|nom=die [{suit}-4]|Nom=Die [{suit}-4]|acc=die [{suit}-4]|dat=der [{suit}-4]|Other=Die andere [{suit}-4]</translation>
    </message>
    <message>
      <source>5 of {suit}</source>
      <translation>{suit}-5|nom=die [{suit}-5]|Nom=Die [{suit}-5]|acc=die [{suit}-5]|dat=der [{suit}-5]|Other=Die andere [{suit}-5]</translation>
    </message>
    <message>
      <source>6 of {suit}</source>
      <translation>{suit}-6|nom=die [{suit}-6]|Nom=Die [{suit}-6]|acc=die [{suit}-6]|dat=der [{suit}-6]|Other=Die andere [{suit}-6]</translation>
    </message>
    <message>
      <source>7 of {suit}</source>
      <translation>{suit}-7|nom=die [{suit}-7]|Nom=Die [{suit}-7]|acc=die [{suit}-7]|dat=der [{suit}-7]|Other=Die andere [{suit}-7]</translation>
    </message>
    <message>
      <source>8 of {suit}</source>
      <translation>{suit}-8|nom=die [{suit}-8]|Nom=Die [{suit}-8]|acc=die [{suit}-8]|dat=der [{suit}-8]|Other=Die andere [{suit}-8]</translation>
    </message>
    <message>
      <source>9 of {suit}</source>
      <translation>{suit}-9|nom=die [{suit}-9]|Nom=Die [{suit}-9]|acc=die [{suit}-9]|dat=der [{suit}-9]|Other=Die andere [{suit}-9]</translation>
    </message>
    <message>
      <source>A board in JSON must be well formed, and have lists of cards under 'tableau piles'</source>
      <translation>Eine Stellung in JSON muss gültiges JSON sein und unter „tableau piles“ Listen von Karten haben</translation>
    </message>
    <message>
      <source>A card can lie on only one other. Find that one before you use a cell.</source>
      <translation>Eine Karte passt nur auf eine einzige andere. Suche diese, bevor du eine Zelle belegst.</translation>
    </message>
    <message>
      <source>A card goes home by itself as soon as it can, since nothing can need it then.</source>
      <translation>Eine Karte geht von selbst auf die Ablage, sobald sie kann, denn dann wird sie nicht mehr gebraucht.</translation>
    </message>
    <message>
      <source>A card goes on any card one higher, whatever its colour.</source>
      <translation>Eine Karte passt auf jede um eins höhere, egal ob rot oder schwarz.</translation>
    </message>
    <message>
      <source>A card goes on any card one higher. An emptied column stays closed.</source>
      <translation>Eine Karte passt auf jede um eins höhere. Eine geleerte Spalte bleibt gesperrt.</translation>
    </message>
    <message>
      <source>A card goes on any uncovered card that is one higher: the {card} on any 8.</source>
      <translation>Eine Karte passt auf jede freie Karte, die um eins höher ist: {card:nom} auf jede 8.</translation>
    </message>
    <message>
      <source>A card goes on one a rank higher and of the other colour: the {card} on an 8 of Clubs or Spades.</source>
      <translation>Eine Karte passt auf eine um eins höhere, Rot und Schwarz im Wechsel: {card:nom} auf die Kreuz-8 oder die Pik-8.</translation>
    </message>
    <message>
      <source>A card goes on one higher, of the other colour.</source>
      <translation>Eine Karte passt auf eine um eins höhere, Rot und Schwarz im Wechsel.</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit.</source>
      <translation>Eine Karte passt nur auf die nächsthöhere derselben Farbe, etwa Herz auf Herz.</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit: the {card} on the {host}.</source>
      <translation>Eine Karte passt nur auf die nächsthöhere derselben Farbe: {card:nom} auf {host:acc}.</translation>
    </message>
    <message>
      <source>A card that is home never comes back, so that choice can decide a game.</source>
      <translation>Eine abgelegte Karte kommt nie zurück. Diese Wahl kann also eine Partie entscheiden.</translation>
    </message>
    <message>
      <source>A card that is home stays there</source>
      <translation>Eine abgelegte Karte bleibt auf der Ablage</translation>
    </message>
    <message>
      <source>A card that lies on a lower one of its suit must move before that suit can finish.</source>
      <translation>Liegt eine Karte auf einer niedrigeren derselben Farbe, muss sie weg, bevor diese Farbe fertig werden kann.</translation>
    </message>
    <message>
      <source>A cell holds only one card</source>
      <translation>In eine Zelle passt nur eine Karte</translation>
    </message>
    <message>
      <source>A cell is a place to park any one card.</source>
      <translation>In einer Zelle kannst du eine beliebige Karte parken.</translation>
    </message>
    <message>
      <source>A cell is only lent. When its card fits on a column, you can have the cell back.</source>
      <translation>Eine Zelle ist nur geliehen. Passt ihre Karte an eine Spalte, bekommst du die Zelle zurück.</translation>
    </message>
    <message>
      <source>A chart begins with your next win of a deal at the first attempt.</source>
      <translation>Mit deinem nächsten Sieg im ersten Versuch beginnt ein Diagramm.</translation>
    </message>
    <message>
      <source>A close relative of Baker's Game, named for its eight cells.</source>
      <translation>Eng verwandt mit Baker's Game, benannt nach den acht Zellen.</translation>
    </message>
    <message>
      <source>A column that is emptied can never be filled again.</source>
      <translation>Eine geleerte Spalte darf nie wieder belegt werden.</translation>
    </message>
    <message>
      <source>A custom board does not count in the statistics.</source>
      <translation>Eine eigene Stellung zählt nicht für die Statistik.</translation>
    </message>
    <message numerus="yes">
      <source>A daily streak of %n day(s)</source>
      <translation>
        <numerusform>Tagesserie: %n Tag</numerusform>
        <numerusform>Tagesserie: %n Tage</numerusform>
      </translation>
    </message>
    <message>
      <source>A few minutes, on the table</source>
      <translation>Ein paar Minuten, direkt am Tisch</translation>
    </message>
    <message>
      <source>A game counts from your first move. Giving it up for another deal is a loss, unless the deal could never be won. Restarting, switching games and quitting are free.</source>
      <translation>Eine Partie zählt ab deinem ersten Zug. Gibst du sie für eine andere Verteilung auf, ist das eine Niederlage, außer die Verteilung war nie gewinnbar. Neustart, Spielwechsel und Beenden kosten nichts.</translation>
    </message>
    <message>
      <source>A guess. Look at the {card}.</source>
      <translation>Nur eine Vermutung. Sieh dir {card:acc} an.</translation>
    </message>
    <message>
      <source>A guess. Try to get the {card} home.</source>
      <translation>Nur eine Vermutung. Versuche, {card:acc} abzulegen.</translation>
    </message>
    <message>
      <source>A guess. {move}: {reason}</source>
      <translation>Nur eine Vermutung. {move}: {reason}</translation>
    </message>
    <message>
      <source>A harder one</source>
      <translation>Ein schwereres</translation>
    </message>
    <message>
      <source>A hint counts as help</source>
      <translation>Ein Tipp zählt als Hilfe</translation>
    </message>
    <message>
      <source>A later try</source>
      <translation>Ein späterer Versuch</translation>
    </message>
    <message>
      <source>A move that only prepares</source>
      <translation>Ein Zug, der nur vorbereitet</translation>
    </message>
    <message>
      <source>A much easier one</source>
      <translation>Ein viel leichteres</translation>
    </message>
    <message>
      <source>A much harder one</source>
      <translation>Ein viel schwereres</translation>
    </message>
    <message>
      <source>A new best time</source>
      <translation>Neue Bestzeit</translation>
    </message>
    <message>
      <source>A new language takes effect when Baker next starts.</source>
      <translation>Eine neue Sprache gilt ab dem nächsten Start von Baker.</translation>
    </message>
    <message>
      <source>A new rating takes big steps, until Baker knows you better.</source>
      <translation>Eine neue Wertung macht große Sprünge, bis Baker dich besser kennt.</translation>
    </message>
    <message>
      <source>A past day can be played, but it does not mend the streak.</source>
      <translation>Du kannst einen vergangenen Tag nachspielen, aber das rettet die Serie nicht.</translation>
    </message>
    <message>
      <source>A past day's deal does not mend the streak.</source>
      <translation>Ein vergangenes Tagesspiel rettet die Serie nicht.</translation>
    </message>
    <message>
      <source>A past game</source>
      <translation>Eine frühere Partie</translation>
    </message>
    <message>
      <source>A perfect game!</source>
      <translation>Eine perfekte Partie!</translation>
    </message>
    <message>
      <source>A picture's bright parts are dimmed, so that the cards and words stand out.</source>
      <translation>Helle Stellen eines Bildes werden abgedunkelt, damit sich Karten und Text abheben.</translation>
    </message>
    <message>
      <source>A position from a real deal, and a goal to reach. Any way that reaches it passes.</source>
      <translation>Eine Stellung aus einer echten Verteilung und ein Ziel. Jeder Weg dorthin ist richtig.</translation>
    </message>
    <message>
      <source>A puzzle that you miss waits here.</source>
      <translation>Ein Rätsel, das du nicht löst, wartet hier.</translation>
    </message>
    <message>
      <source>A row that is emptied can never be filled again.</source>
      <translation>Eine geleerte Reihe darf nie wieder belegt werden.</translation>
    </message>
    <message>
      <source>A row's outer card is the one farthest from the home piles. In a narrow window the rows hang down as columns, and it is the lowest one.</source>
      <translation>Die äußere Karte einer Reihe ist die, die am weitesten von der Ablage entfernt liegt. In einem schmalen Fenster hängen die Reihen als Spalten herab, dann ist es die unterste.</translation>
    </message>
    <message>
      <source>A saved file</source>
      <translation>Eine gespeicherte Datei</translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), the last {unaided} without help.</source>
      <translation>
        <numerusform>Serie: %n Tag, davon zuletzt {unaided} ohne Hilfe.</numerusform>
        <numerusform>Serie: %n Tage, davon zuletzt {unaided} ohne Hilfe.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), with some help.</source>
      <translation>
        <numerusform>Serie: %n Tag, mit etwas Hilfe.</numerusform>
        <numerusform>Serie: %n Tage, mit etwas Hilfe.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), without help.</source>
      <translation>
        <numerusform>Serie: %n Tag, ohne Hilfe.</numerusform>
        <numerusform>Serie: %n Tage, ohne Hilfe.</numerusform>
      </translation>
    </message>
    <message>
      <source>A stricter relative of FreeCell.</source>
      <translation>Ein strengerer Verwandter von FreeCell.</translation>
    </message>
    <message>
      <source>A traditional solitaire, named for its thirteen columns. It has no connection with Baker's Game.</source>
      <translation>Eine traditionelle Patience, benannt nach ihren dreizehn Spalten (ein „Bäckerdutzend“). Mit Baker's Game hat sie nichts zu tun.</translation>
    </message>
    <message>
      <source>A traditional solitaire. The home piles are the castle, and the rows besiege it.</source>
      <translation>Eine traditionelle Patience. Die Ablagestapel sind die Burg, und die Reihen belagern sie.</translation>
    </message>
    <message>
      <source>A traditional variant of Baker's Dozen.</source>
      <translation>Eine traditionelle Variante von Baker's Dozen.</translation>
    </message>
    <message>
      <source>A traditional variant of Beleaguered Castle.</source>
      <translation>Eine traditionelle Variante von Beleaguered Castle.</translation>
    </message>
    <message>
      <source>A variant of Baker's Dozen. Books and programs differ on its rules.</source>
      <translation>Eine Variante von Baker's Dozen. Bücher und Programme nennen unterschiedliche Regeln.</translation>
    </message>
    <message>
      <source>A variant that lies between Baker's Dozen and Spanish Patience.</source>
      <translation>Eine Variante zwischen Baker's Dozen und Spanish Patience.</translation>
    </message>
    <message>
      <source>A win counts as helped after a hint or a nudge, going back to a winnable position, the solution, Study, or being told that it is lost. Help stays with the deal, however often you play it. Undo is free.</source>
      <translation>Als Hilfe zählen ein Tipp, ein Denkanstoß, der Rücksprung zu einer gewinnbaren Stellung, die Lösung, die Analyse und die Auskunft, dass die Partie verloren ist. Die Hilfe bleibt bei der Verteilung vermerkt, sooft du sie auch spielst. „Rückgängig“ kostet nichts.</translation>
    </message>
    <message numerus="yes">
      <source>A win in %n move(s) earns the third star.</source>
      <translation>
        <numerusform>Ein Sieg in %n Zug bringt den dritten Stern.</numerusform>
        <numerusform>Ein Sieg in %n Zügen bringt den dritten Stern.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A win in at most %n move(s) earns the second star.</source>
      <translation>
        <numerusform>Ein Sieg in höchstens %n Zug bringt den zweiten Stern.</numerusform>
        <numerusform>Ein Sieg in höchstens %n Zügen bringt den zweiten Stern.</numerusform>
      </translation>
    </message>
    <message>
      <source>A win of this deal will still count. It will be marked as helped, and set no record. Undo is always free. Baker says this only once.</source>
      <translation>Ein Sieg bei dieser Verteilung zählt trotzdem. Er gilt als Sieg mit Hilfe und stellt keinen Rekord auf. „Rückgängig“ kostet nie etwas. Baker sagt das nur einmal.</translation>
    </message>
    <message>
      <source>A&amp;nimation</source>
      <translation>An&amp;imation</translation>
    </message>
    <message>
      <source>About {share} of the deals can be won.</source>
      <translation>Etwa {share} der Verteilungen sind gewinnbar.</translation>
    </message>
    <message>
      <source>Above your rating</source>
      <translation>Über deiner Wertung</translation>
    </message>
    <message>
      <source>Ace of {suit}</source>
      <translation>{suit}-Ass|nom=das [{suit}-Ass]|Nom=Das [{suit}-Ass]|acc=das [{suit}-Ass]|dat=dem [{suit}-Ass]|Other=Das andere [{suit}-Ass]</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once all four cards one rank lower are home, since nothing can need it then.</source>
      <translation>Asse und Zweien gehen von selbst auf die Ablage. Jede andere Karte folgt, sobald alle vier um eins niedrigeren dort sind, denn dann wird sie nicht mehr gebraucht.</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once both cards one rank lower and of the other colour are home, since nothing can need it then.</source>
      <translation>Asse und Zweien gehen von selbst auf die Ablage. Jede andere rote Karte folgt, sobald beide um eins niedrigeren schwarzen dort sind, und umgekehrt, denn dann wird sie nicht mehr gebraucht.</translation>
    </message>
    <message>
      <source>After move {number}, {move}</source>
      <translation>Nach Zug {number}, {move}</translation>
    </message>
    <message>
      <source>After sending the {card} home</source>
      <translation>Nachdem {card:nom} abgelegt wurde</translation>
    </message>
    <message>
      <source>After the suggested move, {move}</source>
      <translation>Nach dem empfohlenen Zug, {move}</translation>
    </message>
    <message>
      <source>After trying to send the {card} home</source>
      <translation>Nach dem Versuch, {card:acc} abzulegen</translation>
    </message>
    <message>
      <source>After trying {move} as move {number}</source>
      <translation>Nach dem Versuch „{move}“ als Zug {number}</translation>
    </message>
    <message>
      <source>After {move}, the game cannot be won.</source>
      <translation>Nach „{move}“ ist die Partie nicht gewinnbar.</translation>
    </message>
    <message>
      <source>After {move}, the puzzle cannot be solved.</source>
      <translation>Nach „{move}“ ist das Rätsel nicht lösbar.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Alle Spiele</translation>
    </message>
    <message>
      <source>Also there twice: {cards}</source>
      <translation>Ebenfalls doppelt: {cards}</translation>
    </message>
    <message>
      <source>An &amp;empty column takes</source>
      <translation>In eine &amp;leere Spalte darf</translation>
    </message>
    <message>
      <source>An easier deal: {level}</source>
      <translation>Leichtere Verteilung: {level}</translation>
    </message>
    <message>
      <source>An easier one</source>
      <translation>Ein leichteres</translation>
    </message>
    <message>
      <source>An empty column</source>
      <translation>Eine leere Spalte</translation>
    </message>
    <message>
      <source>An empty column cannot be filled</source>
      <translation>Eine leere Spalte darf nicht belegt werden</translation>
    </message>
    <message>
      <source>An empty column is worth more than a cell: it takes any card, or several in order.</source>
      <translation>Eine leere Spalte ist mehr wert als eine Zelle: Sie nimmt jede Karte auf, auch mehrere passend liegende.</translation>
    </message>
    <message>
      <source>An empty column takes any card, not only a King. While it stays empty, your runs can be twice as long. Put the {card} there to free the {nine}.</source>
      <translation>In eine leere Spalte darf jede Karte, nicht nur ein König. Solange sie leer bleibt, dürfen deine Folgen doppelt so lang sein. Lege {card:acc} dorthin, um {nine:acc} zu befreien.</translation>
    </message>
    <message>
      <source>An empty row cannot be filled</source>
      <translation>Eine leere Reihe darf nicht belegt werden</translation>
    </message>
    <message numerus="yes">
      <source>An example and %n puzzle(s)</source>
      <translation>
        <numerusform>Ein Beispiel und %n Rätsel</numerusform>
        <numerusform>Ein Beispiel und %n Rätsel</numerusform>
      </translation>
    </message>
    <message>
      <source>Another Baker is open, and does not answer.</source>
      <translation>Baker ist schon geöffnet und antwortet nicht.</translation>
    </message>
    <message>
      <source>Another game</source>
      <translation>Anderes Spiel</translation>
    </message>
    <message>
      <source>Another puzzle</source>
      <translation>Anderes Rätsel</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Beliebig</translation>
    </message>
    <message>
      <source>Any card</source>
      <translation>Jede Karte</translation>
    </message>
    <message>
      <source>Any card can start an empty column.</source>
      <translation>Jede Karte darf in eine leere Spalte.</translation>
    </message>
    <message>
      <source>Any card can start an empty row.</source>
      <translation>Jede Karte darf in eine leere Reihe.</translation>
    </message>
    <message>
      <source>Any position</source>
      <translation>Beliebige Stellung</translation>
    </message>
    <message>
      <source>Any win earns a star. One and a half times the fewest moves earns two, and the proved fewest three. Stars won with help are hollow. Three without help are a perfect game.</source>
      <translation>Jeder Sieg bringt einen Stern. Bis zum Anderthalbfachen des Minimums an Zügen gibt es zwei, für das bewiesene Minimum drei. Mit Hilfe gewonnene Sterne sind hohl. Drei ohne Hilfe sind eine perfekte Partie.</translation>
    </message>
    <message>
      <source>Art Cabral wrote it for the Macintosh. The towers are its cells.</source>
      <translation>Art Cabral schrieb es für den Macintosh. Die Türme („Towers“) sind die Zellen.</translation>
    </message>
    <message>
      <source>As in Klondike, a card goes on one that is a rank higher and of the other colour. Put the {card} on the {host}.</source>
      <translation>Wie bei Klondike passt eine Karte auf eine um eins höhere, Rot und Schwarz im Wechsel. Lege {card:acc} auf {host:acc}.</translation>
    </message>
    <message>
      <source>As text, each by its card.</source>
      <translation>Als Text, jeder Zug mit seiner Karte.</translation>
    </message>
    <message>
      <source>At the start</source>
      <translation>Am Anfang</translation>
    </message>
    <message>
      <source>At the table, the M key turns the sound off and on.</source>
      <translation>Am Tisch schaltet die Taste M den Ton aus und ein.</translation>
    </message>
    <message>
      <source>Automatic moves</source>
      <translation>Automatische Züge</translation>
    </message>
    <message>
      <source>Average time</source>
      <translation>Durchschnittszeit</translation>
    </message>
    <message>
      <source>Back</source>
      <comment>of a card</comment>
      <translation>Rückseite</translation>
    </message>
    <message>
      <source>Back at move {number}. From here the game can be won</source>
      <translation>Zurück bei Zug {number}. Von hier aus ist die Partie gewinnbar</translation>
    </message>
    <message>
      <source>Back at the start. Redo brings your moves back</source>
      <translation>Zurück am Anfang. „Wiederherstellen“ holt deine Züge zurück</translation>
    </message>
    <message>
      <source>Back from home: {cards}</source>
      <translation>Von der Ablage zurück: {cards}</translation>
    </message>
    <message>
      <source>Back to game</source>
      <translation>Zur Partie</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>Zum Tisch</translation>
    </message>
    <message>
      <source>Back to your game</source>
      <translation>Zurück zu deiner Partie</translation>
    </message>
    <message>
      <source>Baker cannot keep a copy of your picture: {cause}</source>
      <translation>Baker kann keine Kopie deines Bildes speichern: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot keep your games in {folder}</source>
      <translation>Baker kann deine Partien nicht in {folder} speichern</translation>
    </message>
    <message>
      <source>Baker cannot read which data folder you chose. Choose it again in Settings.</source>
      <translation>Baker kann nicht lesen, welchen Datenordner du gewählt hast. Wähle ihn in den Einstellungen erneut.</translation>
    </message>
    <message>
      <source>Baker cannot read {name}: {cause}</source>
      <translation>Baker kann {name} nicht lesen: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot remove its copy of your picture: {cause}</source>
      <translation>Baker kann seine Kopie deines Bildes nicht entfernen: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot save just now ({reason}). Play on: saving resumes when it can.</source>
      <translation>Baker kann gerade nicht speichern ({reason}). Spiel weiter: Sobald es geht, wird wieder gespeichert.</translation>
    </message>
    <message>
      <source>Baker could not find a useful move here</source>
      <translation>Baker hat hier keinen nützlichen Zug gefunden</translation>
    </message>
    <message>
      <source>Baker could not make a puzzle of that mistake.</source>
      <translation>Baker konnte aus diesem Fehler kein Rätsel machen.</translation>
    </message>
    <message>
      <source>Baker could not work out whether this can be won</source>
      <translation>Baker konnte nicht ermitteln, ob die Partie gewinnbar ist</translation>
    </message>
    <message>
      <source>Baker looks for {folder} each time it starts. Settings can choose another folder.</source>
      <translation>Baker sucht bei jedem Start nach {folder}. In den Einstellungen kannst du einen anderen Ordner wählen.</translation>
    </message>
    <message>
      <source>Baker played this one, so it does not count as your win.</source>
      <translation>Diese Partie hat Baker gespielt, daher zählt sie nicht als dein Sieg.</translation>
    </message>
    <message>
      <source>Baker plays the game to its end, and that will not count as your win.</source>
      <translation>Baker spielt die Partie zu Ende, und das zählt nicht als dein Sieg.</translation>
    </message>
    <message>
      <source>Baker ran into an unexpected error.</source>
      <translation>In Baker ist ein unerwarteter Fehler aufgetreten.</translation>
    </message>
    <message>
      <source>Baker uses no network. Save the file first, and then drop it here.</source>
      <translation>Baker nutzt kein Netzwerk. Speichere die Datei erst und ziehe sie dann hierher.</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>Baker's Dozen</translation>
    </message>
    <message>
      <source>Baker's Dozen made easier: any card fills an empty column.</source>
      <translation>Baker's Dozen, aber leichter: Jede Karte darf in eine leere Spalte.</translation>
    </message>
    <message>
      <source>Baker's Dozen made harder: ten longer columns, and two Aces already home.</source>
      <translation>Baker's Dozen, aber schwerer: zehn längere Spalten, zwei Asse sind schon abgelegt.</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Baker's Game</translation>
    </message>
    <message>
      <source>Baker's copy of your picture is missing or damaged. You can choose the picture again under View, Cards and Table.</source>
      <translation>Bakers Kopie deines Bildes fehlt oder ist beschädigt. Du kannst das Bild unter „Ansicht“, „Karten und Tisch“ neu wählen.</translation>
    </message>
    <message>
      <source>Banknote</source>
      <translation>Banknote</translation>
    </message>
    <message>
      <source>Before move {number}</source>
      <translation>Vor Zug {number}</translation>
    </message>
    <message>
      <source>Before sending the {card} home</source>
      <translation>Bevor {card:nom} abgelegt wird</translation>
    </message>
    <message>
      <source>Before you move, see where each of those cards could go.</source>
      <translation>Sieh vor dem Ziehen nach, wohin jede dieser Karten könnte.</translation>
    </message>
    <message>
      <source>Before you send a card home, ask whether a lower card still needs to lie on it.</source>
      <translation>Frage dich vor dem Ablegen einer Karte, ob eine niedrigere sie noch zum Anlegen braucht.</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>Beleaguered Castle</translation>
    </message>
    <message>
      <source>Beleaguered Castle made easier: cards that fit go home during the deal.</source>
      <translation>Beleaguered Castle, aber leichter: Passende Karten werden schon beim Geben abgelegt.</translation>
    </message>
    <message>
      <source>Beleaguered Castle made harder: the Aces must be dug out too.</source>
      <translation>Beleaguered Castle, aber schwerer: Auch die Asse musst du ausgraben.</translation>
    </message>
    <message>
      <source>Below your rating</source>
      <translation>Unter deiner Wertung</translation>
    </message>
    <message>
      <source>Best known</source>
      <translation>Bestwert</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Längste Serie</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Bestzeit</translation>
    </message>
    <message numerus="yes">
      <source>Better at move {number}: send %n card(s) home, then {move}. {reason}</source>
      <translation>
        <numerusform>Besser in Zug {number}: %n Karte ablegen, dann {move}. {reason}</numerusform>
        <numerusform>Besser in Zug {number}: %n Karten ablegen, dann {move}. {reason}</numerusform>
      </translation>
    </message>
    <message>
      <source>Better at move {number}: send every card home.</source>
      <translation>Besser in Zug {number}: alle Karten ablegen.</translation>
    </message>
    <message>
      <source>Better at move {number}: {card} home, then {move}. {reason}</source>
      <translation>Besser in Zug {number}: {card:acc} ablegen, dann {move}. {reason}</translation>
    </message>
    <message>
      <source>Better at move {number}: {move}. {reason}</source>
      <translation>Besser in Zug {number}: {move}. {reason}</translation>
    </message>
    <message>
      <source>Bold</source>
      <translation>Markant</translation>
    </message>
    <message>
      <source>Bookmark</source>
      <translation>Merken</translation>
    </message>
    <message>
      <source>Bookmarked</source>
      <translation>Gemerkt</translation>
    </message>
    <message>
      <source>Bring a card back from a cell</source>
      <translation>Hole eine Karte aus der Zelle</translation>
    </message>
    <message>
      <source>Bring all 52 cards home: each home pile takes one suit, in order from Ace to King. A card that is home stays there.</source>
      <translation>Bringe alle 52 Karten auf die Ablage: Jeder Ablagestapel nimmt eine Farbe auf, der Reihe nach vom Ass bis zum König. Eine abgelegte Karte bleibt dort.</translation>
    </message>
    <message>
      <source>By level</source>
      <translation>Nach Stufe</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
      <source>Calendar</source>
      <translation>Kalender</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <translation>Karten und Tisch</translation>
    </message>
    <message>
      <source>Cards and Table (V) has other decks, backs and tables, and a left-handed layout.</source>
      <translation>Unter „Karten und Tisch“ (V) gibt es andere Blätter, Rückseiten und Tische sowie eine Anordnung für Linkshänder.</translation>
    </message>
    <message>
      <source>Cards in order, called a run, move as one. Each free cell lets one more card come along.</source>
      <translation>Passend liegende Karten bilden eine Folge und ziehen gemeinsam. Mit jeder freien Zelle kann eine Karte mehr mitziehen.</translation>
    </message>
    <message>
      <source>Cards that lie on one another in order are a run, and move together. A run can be one card longer than the number of free cells.</source>
      <translation>Karten, die passend aufeinanderliegen, bilden eine Folge und ziehen gemeinsam. Eine Folge darf eine Karte mehr haben, als Zellen frei sind.</translation>
    </message>
    <message>
      <source>Cell {number}</source>
      <translation>Zelle {number}</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Zellen</translation>
    </message>
    <message>
      <source>Challenge {pips}</source>
      <comment>diamonds follow, from one to four</comment>
      <translation>Anspruch {pips}</translation>
    </message>
    <message>
      <source>Challenge: {step} of {steps}</source>
      <translation>Anspruch: {step} von {steps}</translation>
    </message>
    <message>
      <source>Check column {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>Prüfe Spalte {number}: Bei keiner Verteilung dieses Spiels kann {card:nom} dorthin gelangen.</translation>
    </message>
    <message>
      <source>Check row {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>Prüfe Reihe {number}: Bei keiner Verteilung dieses Spiels kann {card:nom} dorthin gelangen.</translation>
    </message>
    <message>
      <source>Check what a move covers</source>
      <translation>Prüfe, was ein Zug verdeckt</translation>
    </message>
    <message>
      <source>Checking that the game can still be won…</source>
      <translation>Baker prüft, ob die Partie noch gewinnbar ist…</translation>
    </message>
    <message>
      <source>Choose &amp;Folder…</source>
      <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
      <source>Choose Undo to go on with the lesson.</source>
      <translation>Wähle „Rückgängig“, um die Lektion fortzusetzen.</translation>
    </message>
    <message>
      <source>Choose a Folder for Your Games</source>
      <translation>Ordner für deine Partien wählen</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Bild wählen</translation>
    </message>
    <message>
      <source>Choose another game, or how hard your deals are</source>
      <translation>Wähle ein anderes Spiel oder die Stufe deiner Verteilungen</translation>
    </message>
    <message>
      <source>Choose another picture…</source>
      <translation>Anderes Bild wählen…</translation>
    </message>
    <message>
      <source>Choose the place that hides least</source>
      <translation>Wähle den Platz, der am wenigsten verdeckt</translation>
    </message>
    <message>
      <source>Choose the right place</source>
      <translation>Wähle den richtigen Platz</translation>
    </message>
    <message>
      <source>Circles</source>
      <translation>Kreise</translation>
    </message>
    <message>
      <source>Citadel</source>
      <translation>Citadel</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>Weinrot</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>Klassisch</translation>
    </message>
    <message>
      <source>Clear the table</source>
      <translation>Tisch abräumen</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Clubs</source>
      <comment>in the name of a card</comment>
      <translation>Kreuz</translation>
    </message>
    <message>
      <source>Co&amp;ntrols</source>
      <translation>&amp;Bedienung</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>Spalte {number}</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>Bedienung</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Copied a link to this game, with its moves</source>
      <translation>Link zu dieser Partie samt Zügen kopiert</translation>
    </message>
    <message>
      <source>Copied the board</source>
      <translation>Stellung kopiert</translation>
    </message>
    <message>
      <source>Copied the moves</source>
      <translation>Züge kopiert</translation>
    </message>
    <message>
      <source>Copied your result</source>
      <translation>Dein Ergebnis wurde kopiert</translation>
    </message>
    <message>
      <source>Copied {link}</source>
      <translation>{link} kopiert</translation>
    </message>
    <message>
      <source>Copy a link to this deal</source>
      <translation>Link zu dieser Verteilung kopieren</translation>
    </message>
    <message>
      <source>Copy a link to this puzzle</source>
      <translation>Link zu diesem Rätsel kopieren</translation>
    </message>
    <message>
      <source>Copy a link with the moves</source>
      <translation>Link mit den Zügen kopieren</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Ergebnis kopieren</translation>
    </message>
    <message>
      <source>Copy the board</source>
      <translation>Stellung kopieren</translation>
    </message>
    <message>
      <source>Copy the moves</source>
      <translation>Züge kopieren</translation>
    </message>
    <message>
      <source>Copy the moves in standard notation</source>
      <translation>Züge in Standardnotation kopieren</translation>
    </message>
    <message>
      <source>Count what covers each Ace</source>
      <translation>Zähle, was auf jedem Ass liegt</translation>
    </message>
    <message>
      <source>Course and &amp;Puzzles</source>
      <translation>&amp;Kurs und Rätsel</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>Eigene</translation>
    </message>
    <message>
      <source>Daily</source>
      <comment>the daily deal</comment>
      <translation>Tagesspiel</translation>
    </message>
    <message>
      <source>Daily deal</source>
      <translation>Tagesspiel</translation>
    </message>
    <message>
      <source>Daily streak</source>
      <translation>Tagesserie</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Data folder</source>
      <translation>Datenordner</translation>
    </message>
    <message>
      <source>Deal by Nu&amp;mber…</source>
      <translation>Verteilung nach Nu&amp;mmer…</translation>
    </message>
    <message>
      <source>Deal by Number</source>
      <translation>Verteilung nach Nummer</translation>
    </message>
    <message>
      <source>Deal by number…</source>
      <translation>Verteilung nach Nummer…</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Nummer der Verteilung</translation>
    </message>
    <message>
      <source>Deal {place}</source>
      <translation>Verteilung {place}</translation>
    </message>
    <message>
      <source>Deal, as dealt</source>
      <translation>Verteilung, wie gegeben</translation>
    </message>
    <message>
      <source>Deals by their stars</source>
      <translation>Verteilungen nach Sternen</translation>
    </message>
    <message>
      <source>Deals run from 1 to {last}</source>
      <translation>Die Nummern reichen von 1 bis {last}</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Blatt</translation>
    </message>
    <message>
      <source>Deep blue</source>
      <translation>Tiefblau</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <comment>in the name of a card</comment>
      <translation>Karo</translation>
    </message>
    <message>
      <source>Digs towards the {card}, to put it on the {host}.</source>
      <translation>Hilft, {card:acc} für den Zug auf {host:acc} freizulegen.</translation>
    </message>
    <message>
      <source>Digs towards the {host}, to put the {card} on it.</source>
      <translation>Hilft, {host:acc} als Platz für {card:acc} freizulegen.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <source>Do not hurry to empty a column</source>
      <translation>Leere keine Spalte voreilig</translation>
    </message>
    <message>
      <source>Double-tap a home pile, or press S, to send home every card that can go. That can lose the game, if one of them is still needed. One Undo brings them all back.</source>
      <translation>Doppelklicke auf einen Ablagestapel oder drücke S, um alle ablegbaren Karten abzulegen. Das kann die Partie kosten, wenn eine davon noch gebraucht wird. Einmal „Rückgängig“ holt alle zurück.</translation>
    </message>
    <message>
      <source>Drag a card. The places where it can go light up.</source>
      <translation>Ziehe eine Karte mit der Maus oder dem Finger. Die möglichen Ziele leuchten auf.</translation>
    </message>
    <message>
      <source>During the deal, a card that can go home goes there.</source>
      <translation>Eine Karte, die auf die Ablage passt, kommt schon beim Geben dorthin.</translation>
    </message>
    <message>
      <source>Each King starts beneath the other cards of its column.</source>
      <translation>Jeder König liegt anfangs unter den anderen Karten seiner Spalte.</translation>
    </message>
    <message>
      <source>Each cell, beside the home piles, holds one card.</source>
      <translation>In jede Zelle neben den Ablagestapeln passt eine Karte.</translation>
    </message>
    <message>
      <source>Each dot is a deal won at the first attempt. A hollow one had help.</source>
      <translation>Jeder Punkt ist ein Sieg im ersten Versuch, ein hohler einer mit Hilfe.</translation>
    </message>
    <message>
      <source>Each empty column, other than the one you move to, doubles that length.</source>
      <translation>Jede leere Spalte außer der Zielspalte verdoppelt diese Länge.</translation>
    </message>
    <message>
      <source>Each game has a tour of sixty deals, from easy to hard. Shift+T opens it.</source>
      <translation>Jedes Spiel hat eine Tour mit sechzig Verteilungen, von leicht bis schwer. Umschalt+T öffnet sie.</translation>
    </message>
    <message>
      <source>Each game that you finish will be here, with its stars.</source>
      <translation>Jede Partie, die du beendest, erscheint hier mit ihren Sternen.</translation>
    </message>
    <message>
      <source>Easier</source>
      <translation>Leichter</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Leicht</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>Eight Off</translation>
    </message>
    <message>
      <source>Empties a column.</source>
      <translation>Leert eine Spalte.</translation>
    </message>
    <message>
      <source>Empties a row.</source>
      <translation>Leert eine Reihe.</translation>
    </message>
    <message>
      <source>Empties its column for the {card}.</source>
      <translation>Leert die Spalte für {card:acc}.</translation>
    </message>
    <message>
      <source>Empties its row for the {card}.</source>
      <translation>Leert die Reihe für {card:acc}.</translation>
    </message>
    <message>
      <source>Empty a column</source>
      <translation>Leere eine Spalte</translation>
    </message>
    <message>
      <source>Empty a column early, and try to get it back each time you use it. Columns without a King are the easiest to empty.</source>
      <translation>Leere früh eine Spalte, und versuche, sie nach jeder Nutzung wieder frei zu bekommen. Spalten ohne König sind am leichtesten zu leeren.</translation>
    </message>
    <message>
      <source>Empty column {number}</source>
      <translation>Leere die Spalte {number}</translation>
    </message>
    <message>
      <source>Empty row {number}</source>
      <translation>Leere die Reihe {number}</translation>
    </message>
    <message>
      <source>Engraved</source>
      <translation>Kupferstich</translation>
    </message>
    <message>
      <source>Enter starts the next column.</source>
      <translation>Die Eingabetaste beginnt die nächste Spalte.</translation>
    </message>
    <message>
      <source>Enter starts the next row.</source>
      <translation>Die Eingabetaste beginnt die nächste Reihe.</translation>
    </message>
    <message>
      <source>Every card can go home.</source>
      <translation>Alle Karten können auf die Ablage.</translation>
    </message>
    <message>
      <source>Every card is home, so there is nothing to play.</source>
      <translation>Alle Karten sind abgelegt, also gibt es nichts zu spielen.</translation>
    </message>
    <message>
      <source>Every card is home.</source>
      <translation>Alle Karten sind abgelegt.</translation>
    </message>
    <message>
      <source>Every card is in place.</source>
      <translation>Alle Karten liegen an ihrem Platz.</translation>
    </message>
    <message>
      <source>Every card is in place. Check that the game is {game}.</source>
      <translation>Alle Karten liegen an ihrem Platz. Prüfe, ob {game} das richtige Spiel ist.</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. Putting the {card} on the {host} empties a column.</source>
      <translation>Alle Zellen sind voll, und {other:nom} ist im Weg. Kommt {card:nom} auf {host:acc}, wird eine Spalte leer.</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. The {card} can come back onto the {host}.</source>
      <translation>Alle Zellen sind voll, und {other:nom} ist im Weg. {card:Nom} kann aus der Zelle auf {host:acc}.</translation>
    </message>
    <message>
      <source>Every move to a cell would have lost.</source>
      <translation>Jeder Zug in eine Zelle hätte verloren.</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Experte</translation>
    </message>
    <message>
      <source>Export Results</source>
      <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Schnell</translation>
    </message>
    <message>
      <source>Few deals can be won by these rules, and none was found. This one is unchecked</source>
      <translation>Mit diesen Regeln sind nur wenige Verteilungen gewinnbar, und es wurde keine gefunden. Diese ist ungeprüft</translation>
    </message>
    <message>
      <source>Fewest</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Wenigste Züge</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Abgeschlossen</translation>
    </message>
    <message>
      <source>For other solitaire programs.</source>
      <translation>Für andere Patience-Programme.</translation>
    </message>
    <message>
      <source>ForeCell</source>
      <translation>ForeCell</translation>
    </message>
    <message>
      <source>Four colours</source>
      <translation>Vierfarbig</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Uses Qt {qt} and PySide6 under the LGPL, version 3.</source>
      <translation>Freie Software unter der MIT-Lizenz. Verwendet Qt {qt} und PySide6 unter der LGPL, Version 3.</translation>
    </message>
    <message>
      <source>Free the Aces and 2s early, and keep cells free. An empty column is worth more than a cell. Only eight of the first million deals cannot be won; 11982 is the first.</source>
      <translation>Befreie früh die Asse und Zweien, und halte Zellen frei. Eine leere Spalte ist mehr wert als eine Zelle. Nur acht der ersten Million Verteilungen sind nicht gewinnbar; 11982 ist die erste.</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>FreeCell</translation>
    </message>
    <message>
      <source>Frees a cell for the {card}.</source>
      <translation>Macht eine Zelle für {card:acc} frei.</translation>
    </message>
    <message>
      <source>Frees a cell.</source>
      <translation>Macht eine Zelle frei.</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}, once that can take it.</source>
      <translation>Befreit {card:acc} für den Zug auf {host:acc}, sobald dort Platz ist.</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}.</source>
      <translation>Befreit {card:acc} für den Zug auf {host:acc}.</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty column.</source>
      <translation>Befreit {card:acc} für den Zug in eine leere Spalte.</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty row.</source>
      <translation>Befreit {card:acc} für den Zug in eine leere Reihe.</translation>
    </message>
    <message>
      <source>From a game of yours, just before the move that lost it</source>
      <translation>Aus einer deiner Partien, direkt vor dem Verlustzug</translation>
    </message>
    <message>
      <source>From card to card within a pile</source>
      <translation>Von Karte zu Karte innerhalb eines Stapels</translation>
    </message>
    <message>
      <source>From deal #{deal}, just before the move that lost it</source>
      <translation>Aus Verteilung #{deal}, direkt vor dem Verlustzug</translation>
    </message>
    <message>
      <source>From here the game can be won. It was lost by {move}</source>
      <translation>Von hier aus ist die Partie gewinnbar. Der Verlustzug war: {move}</translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and no fewer.</source>
      <translation>
        <numerusform>Vom Anfang aus ist diese Verteilung in %n Zug gewinnbar. Kürzer geht es nicht.</numerusform>
        <numerusform>Vom Anfang aus ist diese Verteilung in %n Zügen gewinnbar. Kürzer geht es nicht.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and perhaps fewer.</source>
      <translation>
        <numerusform>Vom Anfang aus ist diese Verteilung in %n Zug gewinnbar. Vielleicht geht es kürzer.</numerusform>
        <numerusform>Vom Anfang aus ist diese Verteilung in %n Zügen gewinnbar. Vielleicht geht es kürzer.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it cannot be done in %n move(s).</source>
      <translation>
        <numerusform>Von dort aus ist es in %n Zug nicht zu schaffen.</numerusform>
        <numerusform>Von dort aus ist es in %n Zügen nicht zu schaffen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it takes %n more move(s), with only {left} left.</source>
      <translation>
        <numerusform>Von dort aus ist noch %n Zug nötig, du hast aber nur noch {left}.</numerusform>
        <numerusform>Von dort aus sind noch %n Züge nötig, du hast aber nur noch {left}.</numerusform>
      </translation>
    </message>
    <message>
      <source>From your next new deal, the level is: {level}</source>
      <translation>Ab der nächsten neuen Verteilung gilt die Stufe: {level}</translation>
    </message>
    <message>
      <source>G&amp;eneral</source>
      <translation>All&amp;gemein</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Spiele</translation>
    </message>
    <message>
      <source>Get each suit home to its pile, from Ace to King. {rule}</source>
      <translation>Bringe jede Farbe auf ihren Ablagestapel, vom Ass bis zum König. {rule}</translation>
    </message>
    <message>
      <source>Get every card home: each suit to its own pile, from Ace up to King. All the cards are dealt, and nothing is hidden. Tap the {card}, or drag it there.</source>
      <translation>Bringe alle Karten auf die Ablage: jede Farbe auf ihren Stapel, vom Ass bis zum König. Alle Karten liegen aus, und nichts ist verborgen. Klicke {card:acc} an, oder ziehe die Karte dorthin.</translation>
    </message>
    <message>
      <source>Get the {card} home</source>
      <translation>Lege {card:acc} ab</translation>
    </message>
    <message numerus="yes">
      <source>Get the {card} home in %n move(s), and keep the game winnable.</source>
      <translation>
        <numerusform>Bringe {card:acc} in %n Zug auf die Ablage. Die Partie muss gewinnbar bleiben.</numerusform>
        <numerusform>Bringe {card:acc} in %n Zügen auf die Ablage. Die Partie muss gewinnbar bleiben.</numerusform>
      </translation>
    </message>
    <message>
      <source>Get the {card} home, and keep the game winnable.</source>
      <translation>Bringe {card:acc} auf die Ablage. Die Partie muss gewinnbar bleiben.</translation>
    </message>
    <message>
      <source>Get the {card} home, and then the rest</source>
      <translation>Lege {card:acc} ab, dann den Rest</translation>
    </message>
    <message>
      <source>Get the {card} out of its cell</source>
      <translation>Hole {card:acc} aus der Zelle</translation>
    </message>
    <message>
      <source>Getting better</source>
      <translation>Besser werden</translation>
    </message>
    <message>
      <source>Give up the game that is waiting?</source>
      <translation>Die wartende Partie aufgeben?</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Deine Partie {game} aufgeben?</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Zurückspringen</translation>
    </message>
    <message>
      <source>Go back and win</source>
      <translation>Zurückspringen und gewinnen</translation>
    </message>
    <message>
      <source>Go back to a winnable position</source>
      <translation>Zu einer gewinnbaren Stellung zurückspringen</translation>
    </message>
    <message>
      <source>Go back to where the game could be won</source>
      <translation>Zur gewinnbaren Stellung zurückspringen</translation>
    </message>
    <message>
      <source>Golden fans</source>
      <translation>Goldfächer</translation>
    </message>
    <message>
      <source>Good Measure</source>
      <translation>Good Measure</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Schwer</translation>
    </message>
    <message>
      <source>Harder</source>
      <translation>Schwerer</translation>
    </message>
    <message>
      <source>Hearts</source>
      <comment>in the name of a card</comment>
      <translation>Herz</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Hilfe</translation>
    </message>
    <message>
      <source>Help: {kinds}</source>
      <translation>Hilfe: {kinds}</translation>
    </message>
    <message>
      <source>Helps to empty its column for the {card}.</source>
      <translation>Hilft, die Spalte für {card:acc} zu leeren.</translation>
    </message>
    <message>
      <source>Helps to empty its row for the {card}.</source>
      <translation>Hilft, die Reihe für {card:acc} zu leeren.</translation>
    </message>
    <message>
      <source>Here is the end of another game. Cards in order make a run, which moves as one: one card, and one more for each free cell. Move the {card}, with the {other} on it, to the {host}.</source>
      <translation>Hier ist das Ende einer anderen Partie. Passend liegende Karten ziehen gemeinsam als Folge: eine Karte und je freie Zelle eine weitere. Ziehe {card:acc} samt {other:dat} auf {host:acc}.</translation>
    </message>
    <message>
      <source>Here is the end of another game. Put the {card} on the {host}.</source>
      <translation>Hier ist das Ende einer anderen Partie. Lege {card:acc} auf {host:acc}.</translation>
    </message>
    <message>
      <source>Here one card covers the {near}, and three cover the {far}.</source>
      <translation>Hier liegt eine Karte auf {near:dat}, und drei liegen auf {far:dat}.</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Kontrastreich</translation>
    </message>
    <message>
      <source>Hint (H) shows a move with an arrow, and says why. An arrow with a question mark is a guess. A nudge (Shift+H) lights up only the card to aim for, and Check (C) says whether the game can still be won.</source>
      <translation>„Tipp“ (H) zeigt einen Zug mit einem Pfeil und nennt den Grund. Ein Pfeil mit Fragezeichen ist eine Vermutung. Ein Denkanstoß (Umschalt+H) hebt nur die Karte hervor, um die es geht, und „Prüfen“ (C) sagt, ob die Partie noch gewinnbar ist.</translation>
    </message>
    <message>
      <source>Hint and Show me count as a miss.</source>
      <translation>„Tipp“ und „Zeig es mir“ gelten als Fehlversuch.</translation>
    </message>
    <message>
      <source>Hold a card back from home</source>
      <translation>Warte mit dem Ablegen</translation>
    </message>
    <message>
      <source>Hold the right button on a card, or press a covered one for a moment, to see it whole and light up the cards that it could go on.</source>
      <translation>Halte die rechte Maustaste auf einer Karte, oder drücke einen Moment auf eine überdeckte. Dann siehst du sie ganz, und die Karten, auf die sie passt, leuchten auf.</translation>
    </message>
    <message>
      <source>Holding the {card}. It can go to: {targets}</source>
      <translation>Du hältst {card:acc}. Mögliche Ziele: {targets}</translation>
    </message>
    <message>
      <source>Holding the {card}. It has nowhere to go</source>
      <translation>Du hältst {card:acc}. Die Karte kann nirgendwohin</translation>
    </message>
    <message>
      <source>Home pile for Clubs</source>
      <translation>Ablagestapel für Kreuz</translation>
    </message>
    <message>
      <source>Home pile for Diamonds</source>
      <translation>Ablagestapel für Karo</translation>
    </message>
    <message>
      <source>Home pile for Hearts</source>
      <translation>Ablagestapel für Herz</translation>
    </message>
    <message>
      <source>Home pile for Spades</source>
      <translation>Ablagestapel für Pik</translation>
    </message>
    <message>
      <source>House Rules</source>
      <translation>Hausregeln</translation>
    </message>
    <message>
      <source>House Rules…</source>
      <translation>Hausregeln…</translation>
    </message>
    <message>
      <source>House rules…</source>
      <translation>Hausregeln…</translation>
    </message>
    <message>
      <source>How hard are your deals?</source>
      <translation>Wie schwer soll es sein?</translation>
    </message>
    <message>
      <source>How the cards are entered</source>
      <translation>Wie die Karten eingegeben werden</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Spielanleitung</translation>
    </message>
    <message>
      <source>If Baker takes you back or shows you why, a win counts as helped. Undo and Restart are free.</source>
      <translation>Wenn Baker zurückspringt oder dir den Grund zeigt, zählt ein Sieg als Sieg mit Hilfe. „Rückgängig“ und „Neustart“ kosten nichts.</translation>
    </message>
    <message>
      <source>If a card can go on another, leave the cell for a card that has nowhere else.</source>
      <translation>Passt eine Karte auf eine andere, spare die Zelle für eine, die sonst nirgendwohin kann.</translation>
    </message>
    <message>
      <source>In a cell the {card} cannot take the {guest}.</source>
      <translation>In einer Zelle kann {card:nom} {guest:acc} nicht aufnehmen.</translation>
    </message>
    <message>
      <source>In all</source>
      <translation>Insgesamt</translation>
    </message>
    <message>
      <source>Indigo linen</source>
      <translation>Indigoleinen</translation>
    </message>
    <message>
      <source>It buries the {buried} under the {card}, which cannot go home before it.</source>
      <translation>{card:Nom} begräbt {buried:acc} und kann nicht vor dieser Karte auf die Ablage.</translation>
    </message>
    <message>
      <source>It cannot be won in fewer moves.</source>
      <translation>Mit weniger Zügen ist kein Sieg möglich.</translation>
    </message>
    <message>
      <source>It is no gain: you have one place fewer to put a card.</source>
      <translation>Das bringt nichts: Du hast einen Platz weniger zum Anlegen.</translation>
    </message>
    <message>
      <source>It is not known whether the game can still be won, so this counts neither way.</source>
      <translation>Ob die Partie noch gewinnbar ist, ist nicht bekannt. Daher zählt das weder als gelöst noch als Fehlversuch.</translation>
    </message>
    <message>
      <source>It is not known whether this can be won.</source>
      <translation>Ob die Stellung gewinnbar ist, ist nicht bekannt.</translation>
    </message>
    <message>
      <source>It is not known whether this can still be solved.</source>
      <translation>Ob das Rätsel noch lösbar ist, ist nicht bekannt.</translation>
    </message>
    <message>
      <source>It is not known which move lost it.</source>
      <translation>Welcher Zug der Verlustzug war, ist nicht bekannt.</translation>
    </message>
    <message>
      <source>It is not on the table, but you have begun it: {game}.</source>
      <translation>Sie liegt nicht auf dem Tisch, aber du hast sie begonnen: {game}.</translation>
    </message>
    <message>
      <source>It is using your games in {folder}. Close it, then start Baker again.</source>
      <translation>Das laufende Programm verwendet deine Partien in {folder}. Schließe es, und starte Baker dann erneut.</translation>
    </message>
    <message>
      <source>It lets twice as many cards move together.</source>
      <translation>Mit ihr können doppelt so viele Karten gemeinsam ziehen.</translation>
    </message>
    <message>
      <source>It opens in Study, to step through.</source>
      <translation>Der Link öffnet die Partie in der Analyse, Zug für Zug.</translation>
    </message>
    <message>
      <source>It parts the {card} from the {leader}. They could have moved together, in one move.</source>
      <translation>Der Zug trennt {card:acc} von {leader:dat}. Beide hätten zusammen ziehen können, in einem Zug.</translation>
    </message>
    <message>
      <source>It stands in for {folder}, which is missing.</source>
      <translation>Er vertritt den Ordner {folder}, der fehlt.</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <translation>Sie zählt dann als Niederlage.</translation>
    </message>
    <message>
      <source>Its moves were not kept.</source>
      <translation>Ihre Züge wurden nicht gespeichert.</translation>
    </message>
    <message>
      <source>Jack of {suit}</source>
      <translation>{suit}-Bube|nom=der [{suit}-Bube]|Nom=Der [{suit}-Bube]|acc=den [{suit}-Buben]|dat=dem [{suit}-Buben]|Other=Der andere [{suit}-Bube]</translation>
    </message>
    <message>
      <source>KPatience decks</source>
      <translation>KPatience-Kartenblätter</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>Halte Zellen frei</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>Tastatur</translation>
    </message>
    <message>
      <source>King of {suit}</source>
      <translation>{suit}-König|nom=der [{suit}-König]|Nom=Der [{suit}-König]|acc=den [{suit}-König]|dat=dem [{suit}-König]|Other=Der andere [{suit}-König]</translation>
    </message>
    <message>
      <source>King-only Baker's Game</source>
      <translation>Baker's Game, nur Könige</translation>
    </message>
    <message>
      <source>Know the way out of a cell</source>
      <translation>Plane den Weg aus der Zelle</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Große Zeichen</translation>
    </message>
    <message>
      <source>Lately you are further from the fewest moves. Harder deals can do that.</source>
      <translation>Zuletzt warst du weiter vom Minimum entfernt. Das kann an schwereren Verteilungen liegen.</translation>
    </message>
    <message>
      <source>Le&amp;vel in {game}</source>
      <translation>Stuf&amp;e bei {game}</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Lernen</translation>
    </message>
    <message>
      <source>Learn (L) has a short course, what you are good and weak at, the puzzles that you missed, and puzzles made from your own losing moves.</source>
      <translation>„Lernen“ (L) bietet einen kurzen Kurs, deine Stärken und Schwächen, die nicht gelösten Rätsel und Rätsel aus deinen eigenen Verlustzügen.</translation>
    </message>
    <message>
      <source>Learn…</source>
      <translation>Lernen…</translation>
    </message>
    <message>
      <source>Left-handed layout</source>
      <translation>Für Linkshänder</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Lektion</translation>
    </message>
    <message>
      <source>Lesson: {game}</source>
      <translation>Lektion: {game}</translation>
    </message>
    <message numerus="yes">
      <source>Lets the {card} go home in %n move(s).</source>
      <translation>
        <numerusform>So kann {card:nom} in %n Zug auf die Ablage.</numerusform>
        <numerusform>So kann {card:nom} in %n Zügen auf die Ablage.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lets the {card} go home.</source>
      <translation>So kann {card:nom} auf die Ablage.</translation>
    </message>
    <message>
      <source>Light up the cards of a rank. 0 is the 10</source>
      <translation>Karten eines Werts hervorheben. 0 ist die 10</translation>
    </message>
    <message>
      <source>Like Baker's Dozen, but a King may move into an empty column.</source>
      <translation>Wie Baker's Dozen, aber ein König darf in eine leere Spalte.</translation>
    </message>
    <message>
      <source>Like Baker's Game, with eight cells. Only a King fills a column.</source>
      <translation>Wie Baker's Game, mit acht Zellen. Nur ein König darf in eine leere Spalte.</translation>
    </message>
    <message>
      <source>Like Baker's Game, with ten short columns that only a King fills.</source>
      <translation>Wie Baker's Game, mit zehn kurzen Spalten. In eine leere darf nur ein König.</translation>
    </message>
    <message>
      <source>Like FreeCell, but a card goes only on its own suit.</source>
      <translation>Wie FreeCell, aber Herz passt nur auf Herz, Pik nur auf Pik und so weiter.</translation>
    </message>
    <message>
      <source>Like FreeCell, but the cells start full and only a King fills an empty column.</source>
      <translation>Wie FreeCell, aber die Zellen sind anfangs voll, und nur ein König darf in eine leere Spalte.</translation>
    </message>
    <message>
      <source>Line {line} may be the cells and foundations. If it is, write it as 'Freecells: 6C TD' and 'Foundations: H-A D-3'. If not, start each column with a colon</source>
      <translation>Zeile {line} könnte die Zellen und die Ablage angeben. Wenn ja, schreibe sie als „Freecells: 6C TD“ und „Foundations: H-A D-3“. Wenn nicht, beginne jede Spalte mit einem Doppelpunkt</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is given a second time</source>
      <translation>Zeile {line}: „{word}“ ist zum zweiten Mal angegeben</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a card</source>
      <translation>Zeile {line}: „{word}“ ist keine Karte</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a foundation such as H-5</source>
      <translation>Zeile {line}: „{word}“ ist kein Ablagestapel wie H-5</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a label such as 'Freecells:', 'Foundations:' or 'Columns:'</source>
      <translation>Zeile {line}: „{word}“ ist keine Beschriftung wie „Freecells:“, „Foundations:“ oder „Columns:“</translation>
    </message>
    <message>
      <source>Line {line}: a gap makes these lines rows, but the cards do not stand under one another. Line them up, or write each column on a line that starts with a colon</source>
      <translation>Zeile {line}: Eine Lücke macht diese Zeilen zu Reihen, aber die Karten stehen nicht untereinander. Richte sie aus, oder schreibe jede Spalte in eine Zeile, die mit einem Doppelpunkt beginnt</translation>
    </message>
    <message>
      <source>Line {line}: it is not clear which of these cards belong to the label above. Write them beside the label, as in 'Freecells: 6C TD', or a dash if it has none</source>
      <translation>Zeile {line}: Es ist unklar, welche dieser Karten zur Beschriftung darüber gehören. Schreibe sie neben die Beschriftung, etwa „Freecells: 6C TD“, oder einen Strich, wenn keine dazugehört</translation>
    </message>
    <message numerus="yes">
      <source>Line {line}: too many cards in cells ({count}); {game} has %n cell(s)</source>
      <translation>
        <numerusform>Zeile {line}: zu viele Karten in Zellen ({count}); {game} hat %n Zelle</numerusform>
        <numerusform>Zeile {line}: zu viele Karten in Zellen ({count}); {game} hat %n Zellen</numerusform>
      </translation>
    </message>
    <message>
      <source>Line {line}: write each column with its exposed card last, and leave this line out</source>
      <translation>Zeile {line}: Schreibe jede Spalte mit ihrer freien Karte zuletzt, und lass diese Zeile weg</translation>
    </message>
    <message>
      <source>Line {line}: write the cells and foundations above or below the columns, not beside them</source>
      <translation>Zeile {line}: Schreibe die Zellen und die Ablage über oder unter die Spalten, nicht daneben</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on its foundation</source>
      <translation>Zeile {line}: {card} kommt doppelt vor, auch auf der Ablage</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on line {first}</source>
      <translation>Zeile {line}: {card} kommt doppelt vor, auch in Zeile {first}</translation>
    </message>
    <message>
      <source>Linen</source>
      <translation>Leinen</translation>
    </message>
    <message>
      <source>Look ahead</source>
      <translation>Denke voraus</translation>
    </message>
    <message>
      <source>Look at the {card}.</source>
      <translation>Sieh dir {card:acc} an.</translation>
    </message>
    <message>
      <source>Look for a suit that blocks itself</source>
      <translation>Achte auf Farben, die sich selbst blockieren</translation>
    </message>
    <message>
      <source>Looking for a deal…</source>
      <translation>Eine Verteilung wird gesucht…</translation>
    </message>
    <message>
      <source>Looking for a solution…</source>
      <translation>Eine Lösung wird gesucht…</translation>
    </message>
    <message>
      <source>Looking for the moves that mattered…</source>
      <translation>Baker sucht die entscheidenden Züge…</translation>
    </message>
    <message>
      <source>Looking for where the game could still be won…</source>
      <translation>Baker sucht, wo die Partie noch gewinnbar war…</translation>
    </message>
    <message>
      <source>Loses</source>
      <translation>Verliert</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Verloren</translation>
    </message>
    <message>
      <source>Lost</source>
      <comment>a position</comment>
      <translation>Verloren</translation>
    </message>
    <message>
      <source>Makes room to move the {card} with the cards on it.</source>
      <translation>Schafft Platz, um {card:acc} samt den Karten darauf zu ziehen.</translation>
    </message>
    <message>
      <source>Making a puzzle of your losing move…</source>
      <translation>Aus deinem Verlustzug wird ein Rätsel…</translation>
    </message>
    <message>
      <source>Martin Gardner described it in Scientific American in June 1968. It is the parent of FreeCell.</source>
      <translation>Martin Gardner beschrieb das Spiel im Juni 1968 im Scientific American. Es ist der Vorläufer von FreeCell.</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Verpasst</translation>
    </message>
    <message>
      <source>Missed</source>
      <comment>a puzzle</comment>
      <translation>Nicht gelöst</translation>
    </message>
    <message>
      <source>Missed at the first try</source>
      <translation>Im ersten Versuch nicht gelöst</translation>
    </message>
    <message>
      <source>Missing from the board: {cards}</source>
      <translation>Fehlt in der Stellung: {cards}</translation>
    </message>
    <message>
      <source>Mocha</source>
      <translation>Mokka</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>Weitere Optionen</translation>
    </message>
    <message>
      <source>More help</source>
      <translation>Weitere Hilfe</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Mehr…</translation>
    </message>
    <message>
      <source>Move a run whole</source>
      <translation>Ziehe eine ganze Folge</translation>
    </message>
    <message>
      <source>Move the cursor from pile to pile</source>
      <translation>Den Cursor von Stapel zu Stapel bewegen</translation>
    </message>
    <message>
      <source>Move the outer card of a row onto any card one higher. Try to empty a row.</source>
      <translation>Lege die äußere Karte einer Reihe auf eine beliebige Karte, die um eins höher ist. Versuche, eine Reihe zu leeren.</translation>
    </message>
    <message>
      <source>Move up to {level}</source>
      <translation>Aufsteigen: {level}</translation>
    </message>
    <message>
      <source>Move {number} ({word}) cannot be played. {cause}</source>
      <translation>Zug {number} ({word}) ist nicht möglich. {cause}</translation>
    </message>
    <message>
      <source>Move {number} lost the game.</source>
      <translation>Zug {number} war der Verlustzug.</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, cost %n move(s)</source>
      <translation>
        <numerusform>Zug {number}, {move}, hat %n Zug gekostet</numerusform>
        <numerusform>Zug {number}, {move}, hat %n Züge gekostet</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, loses</source>
      <translation>Zug {number}, {move}, verliert</translation>
    </message>
    <message>
      <source>Move {number}, {move}, lost until you undid it</source>
      <translation>Zug {number}, {move}, war ein Verlustzug, den du zurückgenommen hast</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, seems to cost %n move(s)</source>
      <translation>
        <numerusform>Zug {number}, {move}, kostet anscheinend %n Zug</numerusform>
        <numerusform>Zug {number}, {move}, kostet anscheinend %n Züge</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, was a good find</source>
      <translation>Zug {number}, {move}, war gut gesehen</translation>
    </message>
    <message>
      <source>Move {number}: '{word}' is not a move such as 7H&gt;8S or 3a</source>
      <translation>Zug {number}: „{word}“ ist kein Zug wie 7H&gt;8S oder 3a</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Moves left</source>
      <translation>Züge übrig</translation>
    </message>
    <message>
      <source>Moves over the fewest</source>
      <translation>Züge über dem Minimum</translation>
    </message>
    <message>
      <source>Moving</source>
      <translation>Karten bewegen</translation>
    </message>
    <message>
      <source>Moving a card</source>
      <translation>Eine Karte bewegen</translation>
    </message>
    <message>
      <source>Moving cards</source>
      <translation>Karten bewegen</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Ton aus</translation>
    </message>
    <message>
      <source>Near your rating</source>
      <translation>Nahe deiner Wertung</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Neu</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>Neue Verteilung</translation>
    </message>
    <message>
      <source>New deal, by columns</source>
      <translation>Verteilung, spaltenweise</translation>
    </message>
    <message>
      <source>New deal, by rows</source>
      <translation>Verteilung, reihenweise</translation>
    </message>
    <message>
      <source>New deals</source>
      <translation>Neue Verteilungen</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Next card home: {card}</source>
      <translation>Als Nächstes abzulegen: {card}</translation>
    </message>
    <message>
      <source>Next chapter</source>
      <translation>Nächstes Kapitel</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>Nächste Verteilung</translation>
    </message>
    <message>
      <source>Next deal of the tour</source>
      <translation>Weiter auf der Tour</translation>
    </message>
    <message>
      <source>Next key move</source>
      <translation>Nächster Schlüsselzug</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Nächster Monat</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>Nächster Zug</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>Nächstes Rätsel</translation>
    </message>
    <message>
      <source>Night sky</source>
      <translation>Nachthimmel</translation>
    </message>
    <message>
      <source>No card can go home now</source>
      <translation>Gerade kann keine Karte auf die Ablage</translation>
    </message>
    <message>
      <source>No cell is free</source>
      <translation>Keine Zelle ist frei</translation>
    </message>
    <message>
      <source>No column is empty</source>
      <translation>Keine Spalte ist leer</translation>
    </message>
    <message>
      <source>No earlier position is known to be winnable</source>
      <translation>Es ist keine frühere gewinnbare Stellung bekannt</translation>
    </message>
    <message>
      <source>No finished game has been kept yet.</source>
      <translation>Es ist noch keine beendete Partie gespeichert.</translation>
    </message>
    <message>
      <source>No more cards can go home.</source>
      <translation>Keine Karte kann mehr auf die Ablage.</translation>
    </message>
    <message>
      <source>No row is empty</source>
      <translation>Keine Reihe ist leer</translation>
    </message>
    <message>
      <source>No sequence of moves gets the {card} home.</source>
      <translation>Keine Zugfolge bringt {card:acc} auf die Ablage.</translation>
    </message>
    <message>
      <source>No shorter win is known. The third star comes if Baker proves that there is none.</source>
      <translation>Ein kürzerer Gewinnweg ist nicht bekannt. Den dritten Stern gibt es, wenn Baker beweist, dass keiner existiert.</translation>
    </message>
    <message>
      <source>No solution was found</source>
      <translation>Es wurde keine Lösung gefunden</translation>
    </message>
    <message>
      <source>No stars</source>
      <translation>Keine Sterne</translation>
    </message>
    <message>
      <source>No useful move found yet. Still thinking…</source>
      <translation>Noch kein nützlicher Zug gefunden. Die Suche läuft…</translation>
    </message>
    <message>
      <source>None is left. A new losing move will make another.</source>
      <translation>Keines mehr übrig. Ein neuer Verlustzug ergibt ein neues.</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>Unbekannt</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Noch nicht gespielt</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Nichts</translation>
    </message>
    <message>
      <source>Nothing goes on an Ace</source>
      <translation>Auf ein Ass passt nichts</translation>
    </message>
    <message numerus="yes">
      <source>Now at most %n more card(s) can ever go home.</source>
      <translation>
        <numerusform>Jetzt kann höchstens noch %n Karte auf die Ablage.</numerusform>
        <numerusform>Jetzt können höchstens noch %n Karten auf die Ablage.</numerusform>
      </translation>
    </message>
    <message>
      <source>Now four cards can move, and the three from the {card} reach the {host}.</source>
      <translation>Jetzt können vier Karten ziehen, und die drei ab {card:dat} können auf {host:acc}.</translation>
    </message>
    <message>
      <source>Now no more cards can ever go home.</source>
      <translation>Jetzt kann keine Karte mehr auf die Ablage.</translation>
    </message>
    <message>
      <source>Now the {card} goes on the {host}, and frees the {low}.</source>
      <translation>Jetzt kommt {card:nom} auf {host:acc} und gibt {low:acc} frei.</translation>
    </message>
    <message>
      <source>Now the {card} has a place to go, and frees the {low}.</source>
      <translation>Jetzt hat {card:nom} einen Platz und gibt {low:acc} frei.</translation>
    </message>
    <message>
      <source>Now the {card} takes a free cell, and frees the {low}.</source>
      <translation>Jetzt kommt {card:nom} in eine freie Zelle und gibt {low:acc} frei.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Oak</source>
      <translation>Eiche</translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only this one wins.</source>
      <translation>
        <numerusform>Von %n möglichen Zug gewinnt nur dieser.</numerusform>
        <numerusform>Von %n möglichen Zügen gewinnt nur dieser.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only two win.</source>
      <translation>
        <numerusform>Von %n möglichen Zug gewinnen nur zwei.</numerusform>
        <numerusform>Von %n möglichen Zügen gewinnen nur zwei.</numerusform>
      </translation>
    </message>
    <message>
      <source>Of the cards that you could move onto, pick one with nothing low beneath it.</source>
      <translation>Wähle von den Karten, an die du anlegen kannst, eine, unter der nichts Niedriges liegt.</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Aus</translation>
    </message>
    <message>
      <source>Often played</source>
      <translation>Oft gespielt</translation>
    </message>
    <message numerus="yes">
      <source>On the table twice: %n card(s).</source>
      <translation>
        <numerusform>Doppelt auf dem Tisch: %n Karte.</numerusform>
        <numerusform>Doppelt auf dem Tisch: %n Karten.</numerusform>
      </translation>
    </message>
    <message>
      <source>On the table twice: {cards}.</source>
      <translation>Doppelt auf dem Tisch: {cards}.</translation>
    </message>
    <message>
      <source>On the {host}, the {card} would take the place that the {other} needs to free the {ace}.</source>
      <translation>Auf {host:dat} würde {card:nom} den Platz belegen, den {other:nom} braucht, um {ace:acc} freizugeben.</translation>
    </message>
    <message>
      <source>On to the day's puzzle</source>
      <translation>Zum Rätsel des Tages</translation>
    </message>
    <message>
      <source>One cell is free. The {card} could take it, but the {other} will need it. So the {card} goes on the {host}.</source>
      <translation>Eine Zelle ist frei. {card:Nom} könnte hinein, aber {other:nom} wird sie brauchen. Also kommt {card:nom} auf {host:acc}.</translation>
    </message>
    <message>
      <source>One cell is left. Should the {first} or the {second} take it? Look at what each would uncover. If you are stuck, choose Hint.</source>
      <translation>Eine Zelle ist noch frei. Soll {first:nom} oder {second:nom} hinein? Sieh nach, was jeweils frei würde. Wenn du nicht weiterweißt, wähle „Tipp“.</translation>
    </message>
    <message>
      <source>One free cell lets two cards move, so the three from the {card} cannot reach the {host}.</source>
      <translation>Mit einer freien Zelle ziehen zwei Karten, also können die drei ab {card:dat} nicht auf {host:acc}.</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>Einen Zug zurück</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>Einen Zug vor</translation>
    </message>
    <message>
      <source>One small game to finish</source>
      <translation>Noch eine kleine Partie</translation>
    </message>
    <message numerus="yes">
      <source>Only %n card(s) can move at once</source>
      <translation>
        <numerusform>Du kannst nur %n Karte auf einmal bewegen</numerusform>
        <numerusform>Du kannst nur %n Karten auf einmal bewegen</numerusform>
      </translation>
    </message>
    <message>
      <source>Only a King</source>
      <translation>Nur ein König</translation>
    </message>
    <message>
      <source>Only a King can fill an empty column</source>
      <translation>Nur ein König darf in eine leere Spalte</translation>
    </message>
    <message>
      <source>Only a King can fill an empty row</source>
      <translation>Nur ein König darf in eine leere Reihe</translation>
    </message>
    <message>
      <source>Only a King can start an empty column.</source>
      <translation>Nur ein König darf in eine leere Spalte.</translation>
    </message>
    <message>
      <source>Only a King can start an empty row.</source>
      <translation>Nur ein König darf in eine leere Reihe.</translation>
    </message>
    <message>
      <source>Only a win without help, at the first attempt, sets a record.</source>
      <translation>Nur ein Sieg ohne Hilfe im ersten Versuch stellt einen Rekord auf.</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so count them before you dig. Empty a column when a King is ready to move in.</source>
      <translation>Nur mit freien Zellen können Karten gemeinsam ziehen, also zähle die Zellen, bevor du gräbst. Leere eine Spalte, wenn ein König dafür bereitliegt.</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so keep some free. Dig for the Aces and 2s, and empty a column when a King is ready to move in.</source>
      <translation>Nur mit freien Zellen können Karten gemeinsam ziehen, also halte einige frei. Grabe nach Assen und Zweien, und leere eine Spalte, wenn ein König dafür bereitliegt.</translation>
    </message>
    <message>
      <source>Only one card can move at once</source>
      <translation>Du kannst nur eine Karte auf einmal bewegen</translation>
    </message>
    <message>
      <source>Only the outer card of a row can move.</source>
      <translation>Nur die äußere Karte einer Reihe kann ziehen.</translation>
    </message>
    <message>
      <source>Only the uncovered card of a column can move.</source>
      <translation>Nur die freie Karte einer Spalte kann ziehen.</translation>
    </message>
    <message>
      <source>Only your first try counts. Hint and Show me count as a miss.</source>
      <translation>Nur dein erster Versuch zählt. „Tipp“ und „Zeig es mir“ gelten als Fehlversuch.</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>a tour</comment>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open a Board</source>
      <translation>Stellung öffnen</translation>
    </message>
    <message>
      <source>Open a Deck</source>
      <translation>Blatt öffnen</translation>
    </message>
    <message>
      <source>Open a deck…</source>
      <translation>Blatt öffnen…</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>{name} wird geöffnet…</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>Herkunft</translation>
    </message>
    <message>
      <source>Other Position</source>
      <translation>Andere Stellung</translation>
    </message>
    <message>
      <source>Out of its cell, the {host} can take the {card}.</source>
      <translation>Aus der Zelle geholt, kann {host:nom} {card:acc} aufnehmen.</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>Past games and puzzles</source>
      <translation>Bisherige Partien und Rätsel</translation>
    </message>
    <message>
      <source>Paul Alfille made it from Baker's Game by letting red go on black. Deal numbers here give the same cards as in Microsoft's FreeCell.</source>
      <translation>Paul Alfille schuf es aus Baker's Game, indem er Rot auf Schwarz erlaubte. Die Nummern ergeben hier dieselben Karten wie in Microsofts FreeCell.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Perfekt</translation>
    </message>
    <message>
      <source>Pick up or put down a card</source>
      <translation>Karte aufnehmen oder loslassen</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Bilder</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Spielen</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a page</comment>
      <translation>Spielen</translation>
    </message>
    <message>
      <source>Play a puzzle</source>
      <translation>Rätsel lösen</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Nochmal spielen</translation>
    </message>
    <message>
      <source>Play deal {place}</source>
      <translation>Nr. {place} spielen</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>Zug spielen</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. An empty column helps only where one King lies on another: moving it gives you a second place for a Queen.</source>
      <translation>Spiele wie bei Baker's Dozen. Eine leere Spalte hilft nur, wo ein König auf einem anderen liegt: Ziehst du ihn weg, hast du einen zweiten Platz für eine Dame.</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. With fewer places to put a card, each emptied column costs more.</source>
      <translation>Spiele wie bei Baker's Dozen. Weil es weniger Plätze zum Anlegen gibt, kostet jede geleerte Spalte mehr.</translation>
    </message>
    <message numerus="yes">
      <source>Play it with %n cell(s)</source>
      <translation>
        <numerusform>Mit %n Zelle spielen</numerusform>
        <numerusform>Mit %n Zellen spielen</numerusform>
      </translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>Ab hier spielen</translation>
    </message>
    <message>
      <source>Play this game</source>
      <translation>Partie spielen</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Gespielt</translation>
    </message>
    <message>
      <source>Portuguese Solitaire</source>
      <translation>Portuguese Solitaire</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Üben</translation>
    </message>
    <message>
      <source>Practise it</source>
      <translation>Üben</translation>
    </message>
    <message>
      <source>Practise: {theme}</source>
      <translation>Üben: {theme}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Voriger Monat</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Put the card back, or hide the hint</source>
      <translation>Karte zurücklegen oder den Tipp ausblenden</translation>
    </message>
    <message>
      <source>Put the {card} on the {good}. On the {bad} it would bury the {low} deeper.</source>
      <translation>Lege {card:acc} auf {good:acc}. Auf {bad:dat} würde die Karte {low:acc} noch tiefer begraben.</translation>
    </message>
    <message>
      <source>Puzzle</source>
      <translation>Rätsel</translation>
    </message>
    <message>
      <source>Puzzle of the day</source>
      <translation>Rätsel des Tages</translation>
    </message>
    <message>
      <source>Puzzle {number} of {count}</source>
      <translation>Rätsel {number} von {count}</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Rätsel</translation>
    </message>
    <message>
      <source>Puzzles (T) gives you one that suits how well you play. Any moves that reach its goal pass, and only your first try counts. Puzzles are not counted as games.</source>
      <translation>„Rätsel“ (T) stellt dir eines, das zu deiner Spielstärke passt. Jeder Weg zum Ziel ist richtig, und nur der erste Versuch zählt. Rätsel zählen nicht als Partien.</translation>
    </message>
    <message>
      <source>Puzzles to retry</source>
      <translation>Rätsel zum Wiederholen</translation>
    </message>
    <message>
      <source>Queen of {suit}</source>
      <translation>{suit}-Dame|nom=die [{suit}-Dame]|Nom=Die [{suit}-Dame]|acc=die [{suit}-Dame]|dat=der [{suit}-Dame]|Other=Die andere [{suit}-Dame]</translation>
    </message>
    <message>
      <source>Rated {rating}</source>
      <translation>Wertung {rating}</translation>
    </message>
    <message>
      <source>Rating so far</source>
      <translation>Vorläufige Wertung</translation>
    </message>
    <message>
      <source>Read the note on the table, and choose its button to go on.</source>
      <translation>Lies den Hinweis auf dem Tisch, und klicke auf seine Schaltfläche, um fortzufahren.</translation>
    </message>
    <message>
      <source>Red on black, with four cells in which to park a card.</source>
      <translation>Rot auf Schwarz, mit vier Zellen zum Parken von Karten.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <source>Remove your picture</source>
      <translation>Dein Bild entfernen</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Nochmal</translation>
    </message>
    <message>
      <source>Reset the statistics of: {scope}?</source>
      <translation>Statistik zurücksetzen für: {scope}?</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Neustart</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Resume deal {place}</source>
      <translation>Nr. {place} fortsetzen</translation>
    </message>
    <message>
      <source>Rising as you win</source>
      <translation>Steigt mit deinen Siegen</translation>
    </message>
    <message>
      <source>Rosette</source>
      <translation>Rosette</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Reihe {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Folgen</translation>
    </message>
    <message>
      <source>S&amp;maller Text</source>
      <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
      <source>Save a cell for later</source>
      <translation>Spare eine Zelle für später</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>Als Datei speichern…</translation>
    </message>
    <message>
      <source>Save the Game</source>
      <translation>Partie speichern</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>{name} gespeichert</translation>
    </message>
    <message>
      <source>Saving failed too.</source>
      <translation>Auch das Speichern ist fehlgeschlagen.</translation>
    </message>
    <message>
      <source>Scroll the report and the moves</source>
      <translation>Im Bericht und in den Zügen blättern</translation>
    </message>
    <message>
      <source>Se&amp;ttings…</source>
      <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Seahaven Towers</translation>
    </message>
    <message>
      <source>Search by deal number</source>
      <translation>Nach Nummer suchen</translation>
    </message>
    <message>
      <source>Searching your games: {done} of {total}</source>
      <translation>Deine Partien werden durchsucht: {done} von {total}</translation>
    </message>
    <message>
      <source>See the whole tour</source>
      <translation>Ganze Tour ansehen</translation>
    </message>
    <message>
      <source>Send Rest &amp;Home</source>
      <translation>&amp;Rest ablegen</translation>
    </message>
    <message>
      <source>Send home every card that can go</source>
      <translation>Alle ablegbaren Karten ablegen</translation>
    </message>
    <message>
      <source>Send it to a friend. Pasted into Baker, it deals the same cards.</source>
      <translation>Zum Weitergeben. In Baker eingefügt, ergibt der Link dieselben Karten.</translation>
    </message>
    <message>
      <source>Send safe cards home &amp;automatically</source>
      <translation>Sichere Karten &amp;automatisch ablegen</translation>
    </message>
    <message>
      <source>Send the rest home</source>
      <translation>Lege den Rest ab</translation>
    </message>
    <message>
      <source>Sending a card home is free, so it is not counted.</source>
      <translation>Das Ablegen kostet nichts und zählt daher nicht mit.</translation>
    </message>
    <message>
      <source>Sending a card home is free, so only your other moves are counted. Beside the count stands the fewest that win the deal, with ~ while that is only the best known.</source>
      <translation>Das Ablegen kostet nichts, daher zählen nur deine anderen Züge. Neben ihrer Zahl steht das Minimum, mit dem die Verteilung gewinnbar ist, und zwar mit ~, solange es nur der beste bekannte Wert ist.</translation>
    </message>
    <message>
      <source>Sending a card home is free.</source>
      <translation>Ablegen zählt nicht als Zug.</translation>
    </message>
    <message>
      <source>Sending a card home is free. Only your other moves are counted.</source>
      <translation>Das Ablegen kostet nichts. Nur deine anderen Züge zählen.</translation>
    </message>
    <message>
      <source>Sending a card home is free. The small number beside your moves is the fewest known to win, and not a limit.</source>
      <translation>Das Ablegen kostet keinen Zug. Die kleine Zahl neben deinen Zügen zeigt den kürzesten bekannten Sieg und ist kein Limit.</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home cost %n move(s)</source>
      <translation>
        <numerusform>Es hat %n Zug gekostet, {card:acc} abzulegen</numerusform>
        <numerusform>Es hat %n Züge gekostet, {card:acc} abzulegen</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home loses</source>
      <translation>Es ist ein Verlustzug, {card:acc} abzulegen</translation>
    </message>
    <message>
      <source>Sending the {card} home lost the game.</source>
      <translation>Der Verlustzug war, {card:acc} abzulegen.</translation>
    </message>
    <message>
      <source>Sending the {card} home lost until you undid it</source>
      <translation>Es war ein Verlustzug, {card:acc} abzulegen, aber du hast ihn zurückgenommen</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home seems to cost %n move(s)</source>
      <translation>
        <numerusform>Es kostet anscheinend %n Zug, {card:acc} abzulegen</numerusform>
        <numerusform>Es kostet anscheinend %n Züge, {card:acc} abzulegen</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home was a good find</source>
      <translation>Es war gut gesehen, {card:acc} abzulegen</translation>
    </message>
    <message numerus="yes">
      <source>Sends %n card(s) home.</source>
      <translation>
        <numerusform>Bringt %n Karte auf die Ablage.</numerusform>
        <numerusform>Bringt %n Karten auf die Ablage.</numerusform>
      </translation>
    </message>
    <message>
      <source>Sent home: {cards}</source>
      <translation>Abgelegt: {cards}</translation>
    </message>
    <message>
      <source>Set Up a Posi&amp;tion…</source>
      <translation>&amp;Stellung aufbauen…</translation>
    </message>
    <message>
      <source>Set Up a Position</source>
      <translation>Stellung aufbauen</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Teilen</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Anzeigen</translation>
    </message>
    <message>
      <source>Show S&amp;olution</source>
      <translation>Lö&amp;sung zeigen</translation>
    </message>
    <message>
      <source>Show a good move. This counts as help</source>
      <translation>Einen guten Zug zeigen. Das zählt als Hilfe</translation>
    </message>
    <message>
      <source>Show how to win</source>
      <translation>Gewinnweg zeigen</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Zeig es mir</translation>
    </message>
    <message>
      <source>Show me why</source>
      <translation>Zeig mir, warum</translation>
    </message>
    <message>
      <source>Show the better move</source>
      <translation>Besseren Zug zeigen</translation>
    </message>
    <message>
      <source>Show the losing move</source>
      <translation>Verlustzug zeigen</translation>
    </message>
    <message>
      <source>Show the solution?</source>
      <translation>Die Lösung zeigen?</translation>
    </message>
    <message>
      <source>Showing the solution.</source>
      <translation>Die Lösung wird gezeigt.</translation>
    </message>
    <message>
      <source>Sixty deals, from easy to hard</source>
      <translation>Sechzig Verteilungen, von leicht bis schwer</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Schiefer</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Langsam</translation>
    </message>
    <message numerus="yes">
      <source>So far, so good, with %n move(s) left.</source>
      <translation>
        <numerusform>So weit, so gut. Noch %n Zug.</numerusform>
        <numerusform>So weit, so gut. Noch %n Züge.</numerusform>
      </translation>
    </message>
    <message>
      <source>So far, so good.</source>
      <translation>So weit, so gut.</translation>
    </message>
    <message>
      <source>Solitaires with every card face up.</source>
      <translation>Patiencen, bei denen alle Karten offen liegen.</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <translation>Lösung gezeigt</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <comment>a count of games</comment>
      <translation>Lösung gezeigt</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Gelöst</translation>
    </message>
    <message>
      <source>Solved</source>
      <comment>a puzzle</comment>
      <translation>Gelöst</translation>
    </message>
    <message>
      <source>Solved at a later try</source>
      <translation>In einem späteren Versuch gelöst</translation>
    </message>
    <message>
      <source>Solved at the first try</source>
      <translation>Im ersten Versuch gelöst</translation>
    </message>
    <message>
      <source>Solved at the first try: {solved} of {tried}</source>
      <translation>Im ersten Versuch gelöst: {solved} von {tried}</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Gelöst!</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Ton</translation>
    </message>
    <message>
      <source>Sound is off</source>
      <translation>Ton ist aus</translation>
    </message>
    <message>
      <source>Sound is on</source>
      <translation>Ton ist an</translation>
    </message>
    <message>
      <source>Spades</source>
      <comment>in the name of a card</comment>
      <translation>Pik</translation>
    </message>
    <message>
      <source>Spanish Patience</source>
      <translation>Spanish Patience</translation>
    </message>
    <message>
      <source>Stack cards in order on a King</source>
      <translation>Staple Karten passend auf einen König</translation>
    </message>
    <message>
      <source>Standard notation names up to nine columns, and {game} has {columns}</source>
      <translation>Die Standardnotation kennt höchstens neun Spalten, und {game} hat {columns}</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Sterne</translation>
    </message>
    <message>
      <source>Stars won with help are hollow.</source>
      <translation>Mit Hilfe gewonnene Sterne sind hohl.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Beginnen</translation>
    </message>
    <message>
      <source>Start by getting cards out of the cells: an empty column does not let more cards move together.</source>
      <translation>Hole zuerst Karten aus den Zellen: Eine leere Spalte erlaubt es nicht, mehr Karten gemeinsam zu ziehen.</translation>
    </message>
    <message>
      <source>Start from My &amp;Game</source>
      <translation>Aus &amp;meiner Partie</translation>
    </message>
    <message>
      <source>Stay on {level}</source>
      <translation>Auf Stufe {level} bleiben</translation>
    </message>
    <message>
      <source>Stay, and Baker saves them as soon as the disk allows.</source>
      <translation>Wenn du bleibst, speichert Baker sie, sobald der Datenträger es zulässt.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Ein Zug</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
      <source>Still to come</source>
      <translation>Kommt noch</translation>
    </message>
    <message numerus="yes">
      <source>Still to place: %n card(s).</source>
      <translation>
        <numerusform>Noch zu legen: %n Karte.</numerusform>
        <numerusform>Noch zu legen: %n Karten.</numerusform>
      </translation>
    </message>
    <message>
      <source>Still to place: {cards}.</source>
      <translation>Noch zu legen: {cards}.</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Strategie</translation>
    </message>
    <message>
      <source>Streak</source>
      <translation>Serie</translation>
    </message>
    <message>
      <source>Streets and Alleys</source>
      <translation>Streets and Alleys</translation>
    </message>
    <message>
      <source>Strong: {solved} of {tried}</source>
      <translation>Stark: {solved} von {tried}</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Study (R) shows where a game was lost, which moves were wasted, and a way to win. A red card with a padlock is trapped. Move cards freely there: your game stays as it was.</source>
      <translation>Die Analyse (R) zeigt, wo eine Partie verloren ging, welche Züge verschenkt waren und wie sie zu gewinnen ist. Eine rote Karte mit Schloss steckt fest. Dort kannst du frei ziehen: Deine Partie bleibt, wie sie war.</translation>
    </message>
    <message>
      <source>Study shows which moves win, so it counts as help.</source>
      <translation>Die Analyse zeigt, welche Züge gewinnen, und zählt daher als Hilfe.</translation>
    </message>
    <message>
      <source>Study shows which moves win. From now on a win of this deal will count as helped, and earn hollow stars.</source>
      <translation>Die Analyse zeigt, welche Züge gewinnen. Ein Sieg bei dieser Verteilung zählt ab jetzt als Sieg mit Hilfe und bringt hohle Sterne.</translation>
    </message>
    <message>
      <source>Study this game now?</source>
      <translation>Diese Partie jetzt analysieren?</translation>
    </message>
    <message>
      <source>Study your last game</source>
      <translation>Deine letzte Partie analysieren</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>Systemsprache</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tisch</translation>
    </message>
    <message>
      <source>Take a short lesson</source>
      <translation>Kurze Lektion starten</translation>
    </message>
    <message>
      <source>Take as many moves as you like, but a tempting one loses the game.</source>
      <translation>Ziehe, sooft du willst, aber ein verlockender Zug verliert die Partie.</translation>
    </message>
    <message>
      <source>Take as many moves as you like. Hint and Undo are free.</source>
      <translation>Ziehe, sooft du willst. „Tipp“ und „Rückgängig“ kosten nichts.</translation>
    </message>
    <message>
      <source>Take one suit far</source>
      <translation>Bringe eine Farbe weit voran</translation>
    </message>
    <message>
      <source>Take over</source>
      <translation>Übernehmen</translation>
    </message>
    <message>
      <source>Take the chapters in any order.</source>
      <translation>Die Reihenfolge der Kapitel ist frei.</translation>
    </message>
    <message>
      <source>Take the tour</source>
      <translation>Auf Tour gehen</translation>
    </message>
    <message>
      <source>Taking one suit far ahead often frees more cards than keeping all four level.</source>
      <translation>Eine Farbe weit voranzubringen befreit oft mehr Karten, als alle vier gleich hoch zu halten.</translation>
    </message>
    <message>
      <source>Tap a card to send it home, or else to a column or a cell. If you turn tapping off in Settings, click a card to select it, then click where it should go.</source>
      <translation>Ein Klick oder Antippen schickt eine Karte auf die Ablage, sonst in eine Spalte oder Zelle. Schaltest du das in den Einstellungen aus, klickst du erst die Karte an und dann ihr Ziel.</translation>
    </message>
    <message>
      <source>Tap the card, or play the hint on show</source>
      <translation>Karte wie per Klick bewegen oder den gezeigten Tipp spielen</translation>
    </message>
    <message>
      <source>That column is not empty</source>
      <translation>Diese Spalte ist nicht leer</translation>
    </message>
    <message>
      <source>That column is now closed for good: not even a King can fill it. You have one place fewer to put a card, so empty a column only when you must.</source>
      <translation>Diese Spalte ist jetzt für immer gesperrt: Nicht einmal ein König darf hinein. Du hast einen Platz weniger zum Anlegen, also leere eine Spalte nur, wenn es sein muss.</translation>
    </message>
    <message>
      <source>That digs towards the {card}.</source>
      <translation>So kommst du näher an {card:acc}.</translation>
    </message>
    <message>
      <source>That empties a column.</source>
      <translation>So wird eine Spalte leer.</translation>
    </message>
    <message>
      <source>That empties a row.</source>
      <translation>So wird eine Reihe leer.</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>So wird eine Zelle frei.</translation>
    </message>
    <message>
      <source>That is one way.</source>
      <translation>Das ist ein möglicher Weg.</translation>
    </message>
    <message>
      <source>That move is allowed, but this step is about another.</source>
      <translation>Der Zug ist erlaubt, aber in diesem Schritt geht es um einen anderen.</translation>
    </message>
    <message>
      <source>That often frees more cards than keeping all four home piles level.</source>
      <translation>Das befreit oft mehr Karten, als alle vier Ablagestapel gleich hoch zu halten.</translation>
    </message>
    <message>
      <source>That row is not empty</source>
      <translation>Diese Reihe ist nicht leer</translation>
    </message>
    <message>
      <source>That sent cards home, and the game can be won. Before you fill the last cell, know what your next move will be.</source>
      <translation>Das hat Karten auf die Ablage gebracht, und die Partie ist gewinnbar. Bevor du die letzte Zelle belegst, solltest du deinen nächsten Zug kennen.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>Das legt {card:acc} frei.</translation>
    </message>
    <message>
      <source>That was the last of your own puzzles</source>
      <translation>Das war das letzte deiner eigenen Rätsel</translation>
    </message>
    <message numerus="yes">
      <source>The %n card(s) that are left can all go on the home piles.</source>
      <translation>
        <numerusform>Die übrige Karte (%n) kann auf die Ablage.</numerusform>
        <numerusform>Die übrigen %n Karten können alle auf die Ablage.</numerusform>
      </translation>
    </message>
    <message>
      <source>The &amp;Other {card}</source>
      <translation>&amp;{card:Other}</translation>
    </message>
    <message>
      <source>The &amp;fewest moves that win the deal</source>
      <translation>Das &amp;Minimum an Zügen zum Sieg</translation>
    </message>
    <message>
      <source>The best known is {fewest}</source>
      <translation>Der beste bekannte Wert ist {fewest}</translation>
    </message>
    <message>
      <source>The best move often sends nothing home. It makes room for the move after it.</source>
      <translation>Der beste Zug legt oft nichts ab. Er schafft Platz für den nächsten.</translation>
    </message>
    <message>
      <source>The blank lines do not show which columns are empty. Start each column with a colon</source>
      <translation>Die Leerzeilen zeigen nicht, welche Spalten leer sind. Beginne jede Spalte mit einem Doppelpunkt</translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n column(s).</source>
      <translation>
        <numerusform>Die Karten werden offen in %n Spalte ausgelegt.</numerusform>
        <numerusform>Die Karten werden offen in %n Spalten ausgelegt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n row(s).</source>
      <translation>
        <numerusform>Die Karten werden offen in %n Reihe ausgelegt.</numerusform>
        <numerusform>Die Karten werden offen in %n Reihen ausgelegt.</numerusform>
      </translation>
    </message>
    <message>
      <source>The cards as they lie now, as text.</source>
      <translation>Die Karten, wie sie jetzt liegen, als Text.</translation>
    </message>
    <message>
      <source>The cards here are not written as a board. Give each column a line, such as ': JD 10H 2S'</source>
      <translation>Die Karten hier sind nicht als Stellung notiert. Schreibe jede Spalte in eine Zeile, etwa „: JD 10H 2S“</translation>
    </message>
    <message>
      <source>The cards lie as they did before that move.</source>
      <translation>Die Karten liegen wie vor diesem Zug.</translation>
    </message>
    <message>
      <source>The cards of the deck “{name}” are too narrow or too wide for the table.</source>
      <translation>Die Karten des Blatts „{name}“ sind zu schmal oder zu breit für den Tisch.</translation>
    </message>
    <message>
      <source>The cards on the {card} are out of order, so it cannot move</source>
      <translation>{card:Nom} kann nicht ziehen: Die Karten darauf liegen nicht passend</translation>
    </message>
    <message>
      <source>The cards on the {king} hide nothing. The others shut in the {low}.</source>
      <translation>Die Karten auf {king:dat} verdecken nichts. Die anderen sperren {low:acc} ein.</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>Die Uhr ist angehalten.</translation>
    </message>
    <message>
      <source>The course</source>
      <translation>Der Kurs</translation>
    </message>
    <message>
      <source>The course of {game}</source>
      <translation>Der Kurs zu {game}</translation>
    </message>
    <message>
      <source>The course, puzzles and your own mistakes</source>
      <translation>Der Kurs, Rätsel und deine eigenen Fehler</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>Die Verteilung</translation>
    </message>
    <message>
      <source>The deal and its moves, to open again later.</source>
      <translation>Die Verteilung samt Zügen, zum späteren Öffnen.</translation>
    </message>
    <message>
      <source>The deal is won. The puzzle ends today's round.</source>
      <translation>Das Tagesspiel ist gewonnen. Das Rätsel beschließt die heutige Runde.</translation>
    </message>
    <message>
      <source>The deal often leaves a short row. Empty it first, and use it to sort the long ones.</source>
      <translation>Nach dem Geben ist oft eine Reihe kurz. Leere sie zuerst, und ordne mit ihr die langen.</translation>
    </message>
    <message numerus="yes">
      <source>The deal puts %n card(s) into the cells.</source>
      <translation>
        <numerusform>Beim Geben kommt %n Karte in die Zellen.</numerusform>
        <numerusform>Beim Geben kommen %n Karten in die Zellen.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deals go from easy to hard. Play them in any order.</source>
      <translation>Die Verteilungen reichen von leicht bis schwer. Spiele sie in beliebiger Reihenfolge.</translation>
    </message>
    <message>
      <source>The deck “{name}” cannot be read: {reason}.</source>
      <translation>Das Blatt „{name}“ lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
      <source>The deck “{name}” could not be drawn.</source>
      <translation>Das Blatt „{name}“ ließ sich nicht zeichnen.</translation>
    </message>
    <message>
      <source>The deck “{name}” holds pictures that are damaged, or neither PNG nor JPEG.</source>
      <translation>Das Blatt „{name}“ enthält Bilder, die beschädigt oder weder PNG noch JPEG sind.</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be read.</source>
      <translation>Das Blatt „{name}“ ist beschädigt: Seine Datei lässt sich nicht lesen.</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be unpacked.</source>
      <translation>Das Blatt „{name}“ ist beschädigt: Seine Datei lässt sich nicht entpacken.</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” is incomplete: it lacks %n card(s), such as the {card}.</source>
      <translation>
        <numerusform>Das Blatt „{name}“ ist unvollständig: Es fehlt %n Karte, nämlich {card:nom}.</numerusform>
        <numerusform>Das Blatt „{name}“ ist unvollständig: Es fehlen %n Karten, etwa {card:nom}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: it lacks the {card}.</source>
      <translation>Das Blatt „{name}“ ist unvollständig: Es fehlt {card:nom}.</translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: its file “{file}” is missing.</source>
      <translation>Das Blatt „{name}“ ist unvollständig: Die Datei „{file}“ fehlt.</translation>
    </message>
    <message>
      <source>The deck “{name}” is no longer in the folder “{folder}”.</source>
      <translation>Das Blatt „{name}“ ist nicht mehr im Ordner „{folder}“.</translation>
    </message>
    <message>
      <source>The deck “{name}” is not on this computer.</source>
      <translation>Das Blatt „{name}“ ist nicht auf diesem Computer.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its file has more than {limit} MB.</source>
      <translation>Das Blatt „{name}“ ist zu groß: Seine Datei hat mehr als {limit} MB.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its pictures have more than {limit} megapixels.</source>
      <translation>Das Blatt „{name}“ ist zu groß: Seine Bilder haben mehr als {limit} Megapixel.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: unpacked, it has more than {limit} MB.</source>
      <translation>Das Blatt „{name}“ ist zu groß: Entpackt hat es mehr als {limit} MB.</translation>
    </message>
    <message>
      <source>The deck “{name}” takes its pictures from other files, which Baker does not open.</source>
      <translation>Das Blatt „{name}“ holt seine Bilder aus anderen Dateien, die Baker nicht öffnet.</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” takes more than %n second(s) to draw.</source>
      <translation>
        <numerusform>Das Zeichnen des Blatts „{name}“ dauert länger als %n Sekunde.</numerusform>
        <numerusform>Das Zeichnen des Blatts „{name}“ dauert länger als %n Sekunden.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck's own</source>
      <comment>back</comment>
      <translation>Wie das Blatt</translation>
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>Die Einzelheiten stehen in {path}</translation>
    </message>
    <message>
      <source>The fewest is {fewest}</source>
      <translation>Das Minimum ist {fewest}</translation>
    </message>
    <message>
      <source>The files are in {folder}</source>
      <translation>Die Dateien liegen in {folder}</translation>
    </message>
    <message>
      <source>The four spaces beside the home piles are cells. Each holds any one card. Put the {card} in a cell to free the {ace}.</source>
      <translation>Die vier Felder neben den Ablagestapeln sind Zellen. In jede passt eine beliebige Karte. Lege {card:acc} in eine Zelle, um {ace:acc} zu befreien.</translation>
    </message>
    <message>
      <source>The game also has to stay winnable.</source>
      <translation>Die Partie muss außerdem gewinnbar bleiben.</translation>
    </message>
    <message>
      <source>The game can still be won.</source>
      <translation>Die Partie ist noch gewinnbar.</translation>
    </message>
    <message>
      <source>The game cannot be won from here.</source>
      <translation>Von hier aus ist die Partie nicht gewinnbar.</translation>
    </message>
    <message>
      <source>The game is lost</source>
      <translation>Die Partie ist verloren</translation>
    </message>
    <message>
      <source>The game is lost: no more cards can go home.</source>
      <translation>Die Partie ist verloren: Keine Karte kann mehr auf die Ablage.</translation>
    </message>
    <message>
      <source>The game is lost: the cells are full, and no card can move. Undo is always free, so take the move back.</source>
      <translation>Die Partie ist verloren: Die Zellen sind voll, und keine Karte kann ziehen. „Rückgängig“ kostet nie etwas, also nimm den Zug zurück.</translation>
    </message>
    <message>
      <source>The game is lost: the {ten} needed that Jack, and the other three lie under it. Undo is always free, so take the move back.</source>
      <translation>Die Partie ist verloren: {ten:Nom} brauchte diesen Buben, und die anderen drei liegen unter ihr. „Rückgängig“ kostet nie etwas, also nimm den Zug zurück.</translation>
    </message>
    <message>
      <source>The game is paused</source>
      <translation>Die Partie ist pausiert</translation>
    </message>
    <message numerus="yes">
      <source>The game starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>Zu Beginn liegt %n Ass auf der Ablage.</numerusform>
        <numerusform>Zu Beginn liegen %n Asse auf der Ablage.</numerusform>
      </translation>
    </message>
    <message>
      <source>The game, move by move</source>
      <translation>Die Partie, Zug für Zug</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Das Ziel</translation>
    </message>
    <message>
      <source>The indent could be a margin or an empty first column. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>Die Einrückung könnte ein Rand oder eine leere erste Spalte sein. Beginne jede Spalte mit einem Doppelpunkt, oder schreibe die Spaltennummern über die Reihen</translation>
    </message>
    <message>
      <source>The moves under the board were left out. {fault}</source>
      <translation>Die Züge unter der Stellung wurden weggelassen. {fault}</translation>
    </message>
    <message>
      <source>The ne&amp;xt card to go home in each suit</source>
      <translation>Die nächste a&amp;bzulegende Karte jeder Farbe</translation>
    </message>
    <message>
      <source>The next card replaces this {card}.</source>
      <translation>Die nächste Karte ersetzt hier {card:acc}.</translation>
    </message>
    <message>
      <source>The next deal number</source>
      <translation>Verteilung mit der nächsten Nummer</translation>
    </message>
    <message>
      <source>The numbered cards move in that order.</source>
      <translation>Die nummerierten Karten ziehen in dieser Reihenfolge.</translation>
    </message>
    <message>
      <source>The position being set up</source>
      <translation>Die Stellung, die du aufbaust</translation>
    </message>
    <message>
      <source>The rest went home by itself. Now look for the same idea in three puzzles. Where one limits your moves, you have none to spare.</source>
      <translation>Der Rest ging von selbst auf die Ablage. Suche dieselbe Idee jetzt in drei Rätseln. Wo die Züge begrenzt sind, hast du keinen zu verschenken.</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Die Regeln</translation>
    </message>
    <message>
      <source>The run from the {run} has three cards, and one free cell lets only two move. So first the {card} leaves its cell.</source>
      <translation>Die Folge ab {run:dat} hat drei Karten, und mit einer freien Zelle ziehen nur zwei. Also verlässt zuerst {card:nom} die Zelle.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty column.</source>
      <translation>Derselbe Zug kann später gewinnen, sobald {card:nom} in eine leere Spalte gezogen ist.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty row.</source>
      <translation>Derselbe Zug kann später gewinnen, sobald {card:nom} in eine leere Reihe gezogen ist.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is home.</source>
      <translation>Derselbe Zug kann später gewinnen, sobald {card:nom} abgelegt ist.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is on the {host}.</source>
      <translation>Derselbe Zug kann später gewinnen, sobald {card:nom} auf {host:dat} liegt.</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>Der Löser ist kompiliert.</translation>
    </message>
    <message>
      <source>The solver is not running, so there is no daily deal</source>
      <translation>Der Löser läuft nicht, daher gibt es kein Tagesspiel</translation>
    </message>
    <message>
      <source>The solver is not running, so this deal is unchecked</source>
      <translation>Der Löser läuft nicht, daher ist diese Verteilung ungeprüft</translation>
    </message>
    <message>
      <source>The solver is not running, so your games cannot be searched.</source>
      <translation>Der Löser läuft nicht, daher lassen sich deine Partien nicht durchsuchen.</translation>
    </message>
    <message>
      <source>The solver is not running, so your own puzzles cannot be made.</source>
      <translation>Der Löser läuft nicht, daher lassen sich keine eigenen Rätsel erstellen.</translation>
    </message>
    <message>
      <source>The solver runs interpreted, which is much slower.</source>
      <translation>Der Löser läuft interpretiert und damit viel langsamer.</translation>
    </message>
    <message>
      <source>The text is as large as this window allows</source>
      <translation>Größer passt die Schrift nicht in dieses Fenster</translation>
    </message>
    <message>
      <source>The text is at its smallest</source>
      <translation>Kleiner geht die Schrift nicht</translation>
    </message>
    <message>
      <source>The ti&amp;mer</source>
      <translation>Die &amp;Zeit</translation>
    </message>
    <message>
      <source>The tour of {game}</source>
      <translation>Die Tour zu {game}</translation>
    </message>
    <message>
      <source>The translations are model-translated, and not yet read by a native speaker.</source>
      <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden noch nicht muttersprachlich geprüft.</translation>
    </message>
    <message>
      <source>The variable BAKER_DATA_DIR has chosen this folder.</source>
      <translation>Die Variable BAKER_DATA_DIR legt diesen Ordner fest.</translation>
    </message>
    <message>
      <source>The window's size</source>
      <translation>Die Fenstergröße</translation>
    </message>
    <message>
      <source>The {blocker} covers the {low}, and fits on no card that is free. Moving the {card} sends nothing home, but it uncovers the {next}.</source>
      <translation>{blocker:Nom} verdeckt {low:acc} und passt auf keine freie Karte. {card:Nom} zieht, ohne dass etwas abgelegt wird, gibt aber {next:acc} frei.</translation>
    </message>
    <message>
      <source>The {card} buries the {buried}.</source>
      <translation>{card:Nom} begräbt {buried:acc}.</translation>
    </message>
    <message>
      <source>The {card} buries the {goal}, and blocks its way home.</source>
      <translation>{card:Nom} begräbt {goal:acc} und versperrt dieser Karte den Weg zur Ablage.</translation>
    </message>
    <message>
      <source>The {card} buries the {guest}, which could have gone on the {host}.</source>
      <translation>{card:Nom} begräbt {guest:acc}. Diese Karte hätte auf {host:acc} gepasst.</translation>
    </message>
    <message>
      <source>The {card} buries the {host}, which could have taken the {guest}.</source>
      <translation>{card:Nom} begräbt {host:acc}, worauf {guest:nom} gepasst hätte.</translation>
    </message>
    <message>
      <source>The {card} can now leave only for a black 9, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>{card:Nom} kann jetzt nur noch auf eine schwarze 9, in eine leere Spalte oder auf die Ablage. Zellen sind schnell voll. Überlege also vorher, wie eine Karte wieder herauskommt.</translation>
    </message>
    <message>
      <source>The {card} can now leave only for the {host}, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>{card:Nom} kann jetzt nur noch auf {host:acc}, in eine leere Spalte oder auf die Ablage. Zellen sind schnell voll. Überlege also vorher, wie eine Karte wieder herauskommt.</translation>
    </message>
    <message>
      <source>The {card} cannot be home while the {lower} is on the table.</source>
      <translation>{card:Nom} kann nicht abgelegt sein, solange {lower:nom} auf dem Tisch liegt.</translation>
    </message>
    <message>
      <source>The {card} could have gone on the {host} instead.</source>
      <translation>{card:Nom} hätte stattdessen auf {host:acc} gekonnt.</translation>
    </message>
    <message>
      <source>The {card} could have gone to a cell instead.</source>
      <translation>{card:Nom} hätte stattdessen in eine Zelle gekonnt.</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty column instead.</source>
      <translation>{card:Nom} hätte stattdessen in eine leere Spalte gekonnt.</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty row instead.</source>
      <translation>{card:Nom} hätte stattdessen in eine leere Reihe gekonnt.</translation>
    </message>
    <message>
      <source>The {card} could have stayed where it was, and gone home from there.</source>
      <translation>{card:Nom} hätte liegen bleiben und von dort auf die Ablage gehen können.</translation>
    </message>
    <message>
      <source>The {card} could have waited, and gone straight onto the {host}.</source>
      <translation>{card:Nom} hätte warten und dann direkt auf {host:acc} ziehen können.</translation>
    </message>
    <message>
      <source>The {card} did not have to move yet.</source>
      <translation>{card:Nom} hätte noch nicht ziehen müssen.</translation>
    </message>
    <message>
      <source>The {card} did not have to move.</source>
      <translation>{card:Nom} hätte nicht ziehen müssen.</translation>
    </message>
    <message>
      <source>The {card} fits on the {host} and on the {other}. But the {other} lies on the {low}, which has to go home sooner. So the {card} goes on the {host}.</source>
      <translation>{card:Nom} passt auf {host:acc} und auf {other:acc}. Aber unter {other:dat} liegt {low:nom}, und diese Karte muss früher auf die Ablage. Also kommt {card:nom} auf {host:acc}.</translation>
    </message>
    <message>
      <source>The {card} followed by itself. A card flies home once no other card could need to lie on it.</source>
      <translation>{card:Nom} ist von selbst gefolgt. Eine Karte fliegt auf die Ablage, sobald keine andere sie mehr zum Anlegen brauchen kann.</translation>
    </message>
    <message>
      <source>The {card} followed by itself. In this game a card flies home as soon as it can.</source>
      <translation>{card:Nom} ist von selbst gefolgt. In diesem Spiel fliegt eine Karte auf die Ablage, sobald sie kann.</translation>
    </message>
    <message>
      <source>The {card} follows it, and uncovers the {next}.</source>
      <translation>{card:Nom} folgt und gibt {next:acc} frei.</translation>
    </message>
    <message>
      <source>The {card} has nowhere to go</source>
      <translation>{card:Nom} kann nirgendwohin</translation>
    </message>
    <message>
      <source>The {card} has to go home first</source>
      <translation>Zuerst muss {card:nom} auf die Ablage</translation>
    </message>
    <message>
      <source>The {card} is covered</source>
      <translation>{card:Nom} liegt nicht frei</translation>
    </message>
    <message>
      <source>The {card} is covered. Only a row's outer card can move</source>
      <translation>{card:Nom} liegt nicht frei. Nur die äußere Karte einer Reihe kann ziehen</translation>
    </message>
    <message>
      <source>The {card} is home, and the game can still be won.</source>
      <translation>{card:Nom} ist abgelegt, und die Partie ist noch gewinnbar.</translation>
    </message>
    <message>
      <source>The {card} is home, but the game cannot be won.</source>
      <translation>{card:Nom} ist abgelegt, aber die Partie ist nicht gewinnbar.</translation>
    </message>
    <message>
      <source>The {card} is home.</source>
      <translation>{card:Nom} ist abgelegt.</translation>
    </message>
    <message>
      <source>The {card} is home. One empty column often opens the whole table.</source>
      <translation>{card:Nom} ist abgelegt. Eine einzige leere Spalte öffnet oft die ganze Stellung.</translation>
    </message>
    <message>
      <source>The {card} is left, and can go on its home pile.</source>
      <translation>{card:Nom} ist übrig und kann auf die Ablage.</translation>
    </message>
    <message>
      <source>The {card} is no longer needed on the table.</source>
      <translation>{card:Nom} wird auf dem Tisch nicht mehr gebraucht.</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another column</source>
      <translation>{card:Nom} liegt nicht am Ende einer anderen Spalte</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another row</source>
      <translation>{card:Nom} liegt nicht am Ende einer anderen Reihe</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, a King that can never move.</source>
      <translation>{card:Nom} steckt unter {holder:dat} fest, einem König, der nie ziehen kann.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, and no card that could take the {holder} can be uncovered.</source>
      <translation>{card:Nom} steckt unter {holder:dat} fest, und keine Karte, auf die {holder:nom} passt, lässt sich freilegen.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which has no card left to go on.</source>
      <translation>{card:Nom} steckt unter {holder:dat} fest, und {holder:nom} kann auf keine andere Karte mehr.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which no sequence of moves can free.</source>
      <translation>{card:Nom} steckt unter {holder:dat} fest, und keine Zugfolge kann das ändern.</translation>
    </message>
    <message>
      <source>The {card} moves on to the {host}. Only now is the {held} free to go.</source>
      <translation>{card:Nom} zieht weiter auf {host:acc}. Erst jetzt darf {held:nom} gehen.</translation>
    </message>
    <message>
      <source>The {card} need not wait for the other suits. Sending it home uncovers the {next}.</source>
      <translation>{card:Nom} muss nicht auf die anderen Farben warten. Das Ablegen gibt {next:acc} frei.</translation>
    </message>
    <message>
      <source>The {card} stayed, because a 2 might still need it. Whether it goes home now is your choice. Send it.</source>
      <translation>{card:Nom} ist liegen geblieben, weil eine 2 die Karte noch brauchen könnte. Ob sie jetzt auf die Ablage kommt, entscheidest du. Lege sie ab.</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower</source>
      <translation>Auf {card:acc} passt nur eine um eins niedrigere Karte</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower, of the other colour</source>
      <translation>Auf {card:acc} passt nur eine um eins niedrigere Karte, Rot und Schwarz im Wechsel</translation>
    </message>
    <message>
      <source>The {card} takes only the next lower card of its own suit</source>
      <translation>Auf {card:acc} passt nur die nächstniedrigere Karte derselben Farbe</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a column for the {goal}.</source>
      <translation>{card:Nom} belegt eine Zelle, in die {guest:nom} gekonnt hätte, um eine Spalte für {goal:acc} zu leeren.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a row for the {goal}.</source>
      <translation>{card:Nom} belegt eine Zelle, in die {guest:nom} gekonnt hätte, um eine Reihe für {goal:acc} zu leeren.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:Nom} belegt eine Zelle, in die {guest:nom} gekonnt hätte, um {goal:acc} freizulegen.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:Nom} belegt eine Zelle, in die {guest:nom} gekonnt hätte, um {goal:acc} auf die Ablage zu lassen.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty column.</source>
      <translation>{card:Nom} belegt eine Zelle und kommt vorerst nicht heraus: Ein König braucht eine leere Spalte.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty row.</source>
      <translation>{card:Nom} belegt eine Zelle und kommt vorerst nicht heraus: Ein König braucht eine leere Reihe.</translation>
    </message>
    <message numerus="yes">
      <source>The {card} uses up a cell, with no way out for now: the {host}, which could take it, is under %n card(s).</source>
      <translation>
        <numerusform>{card:Nom} belegt eine Zelle und kommt vorerst nicht heraus: Zum Anlegen käme {host:nom} infrage, liegt aber unter %n Karte.</numerusform>
        <numerusform>{card:Nom} belegt eine Zelle und kommt vorerst nicht heraus: Zum Anlegen käme {host:nom} infrage, liegt aber unter %n Karten.</numerusform>
      </translation>
    </message>
    <message>
      <source>The {card} uses up a cell.</source>
      <translation>{card:Nom} belegt eine Zelle.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:Nom} belegt eine leere Spalte, in die {guest:nom} gekonnt hätte, um {goal:acc} freizulegen.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:Nom} belegt eine leere Spalte, in die {guest:nom} gekonnt hätte, um {goal:acc} auf die Ablage zu lassen.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column.</source>
      <translation>{card:Nom} belegt eine leere Spalte.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:Nom} belegt eine leere Reihe, in die {guest:nom} gekonnt hätte, um {goal:acc} freizulegen.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:Nom} belegt eine leere Reihe, in die {guest:nom} gekonnt hätte, um {goal:acc} auf die Ablage zu lassen.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row.</source>
      <translation>{card:Nom} belegt eine leere Reihe.</translation>
    </message>
    <message>
      <source>The {card} uses up the last free cell.</source>
      <translation>{card:Nom} belegt die letzte freie Zelle.</translation>
    </message>
    <message>
      <source>The {card} uses up the room for moving the {guest} with the cards on it.</source>
      <translation>{card:Nom} belegt den Platz, der nötig ist, um {guest:acc} samt den Karten darauf zu ziehen.</translation>
    </message>
    <message>
      <source>The {card} waits for the {host}, which lies under two cards.</source>
      <translation>{card:Nom} wartet auf {host:acc}, und darauf liegen zwei Karten.</translation>
    </message>
    <message>
      <source>The {card} was still of use on the table: it could have taken the {guest}.</source>
      <translation>{card:Nom} war auf dem Tisch noch nützlich: {guest:Nom} hätte darauf gepasst.</translation>
    </message>
    <message>
      <source>The {card} went home too soon. Every win first puts a card on it, such as the {guest}.</source>
      <translation>{card:Nom} wurde zu früh abgelegt. Jeder Gewinnweg legt erst eine Karte darauf, etwa {guest:acc}.</translation>
    </message>
    <message>
      <source>The {guest} needed the {host} to move onto.</source>
      <translation>{guest:Nom} brauchte {host:acc} zum Anlegen.</translation>
    </message>
    <message>
      <source>The {high} cannot go home before the {low}, so it needs another place first.</source>
      <translation>{high:Nom} kann nicht vor {low:dat} auf die Ablage und braucht daher erst einen anderen Platz.</translation>
    </message>
    <message>
      <source>The {host} could go home, but that would lose: the {card} needs it, to get off the {low}.</source>
      <translation>{host:Nom} könnte auf die Ablage, aber dann wäre die Partie verloren: {card:Nom} braucht diese Karte, um von {low:dat} wegzukommen.</translation>
    </message>
    <message>
      <source>The {host} is kept free for the {card}.</source>
      <translation>{host:Nom} bleibt für {card:acc} frei.</translation>
    </message>
    <message>
      <source>The {host} is kept free to go home.</source>
      <translation>{host:Nom} bleibt für den Weg zur Ablage frei.</translation>
    </message>
    <message>
      <source>The {jack} can go home, and the {ten} covers the {nine}. Which of the two should move first? If you are stuck, choose Hint.</source>
      <translation>{jack:Nom} kann auf die Ablage, und {ten:nom} verdeckt {nine:acc}. Welche der beiden Karten sollte zuerst ziehen? Wenn du nicht weiterweißt, wähle „Tipp“.</translation>
    </message>
    <message>
      <source>Then the {card} can go home.</source>
      <translation>Dann kann {card:nom} auf die Ablage.</translation>
    </message>
    <message>
      <source>There are no cards here, so this is not a board</source>
      <translation>Hier stehen keine Karten, also ist das keine Stellung</translation>
    </message>
    <message>
      <source>There are no moves to copy yet</source>
      <translation>Es gibt noch keine Züge zum Kopieren</translation>
    </message>
    <message>
      <source>There are not that many cards in '{pile}'</source>
      <translation>In „{pile}“ liegen nicht so viele Karten</translation>
    </message>
    <message>
      <source>There is no card in '{pile}'</source>
      <translation>In „{pile}“ liegt keine Karte</translation>
    </message>
    <message>
      <source>There is no game called '{name}'. The games are {games}</source>
      <translation>Es gibt kein Spiel namens „{name}“. Die Spiele sind {games}</translation>
    </message>
    <message>
      <source>There the {host} can take the {card} without burying the {buried}.</source>
      <translation>Dort kann {host:nom} {card:acc} aufnehmen, ohne {buried:acc} zu begraben.</translation>
    </message>
    <message>
      <source>These are house rules. They have their own saved game and statistics, and no daily deal or difficulty.</source>
      <translation>Das sind Hausregeln. Sie haben einen eigenen Spielstand und eine eigene Statistik, aber weder Tagesspiel noch Stufen.</translation>
    </message>
    <message>
      <source>These are the game's usual rules.</source>
      <translation>Das sind die üblichen Regeln des Spiels.</translation>
    </message>
    <message>
      <source>These can make a win count as helped</source>
      <translation>Das kann als Hilfe zählen</translation>
    </message>
    <message>
      <source>These lines could be rows or columns. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>Diese Zeilen könnten Reihen oder Spalten sein. Beginne jede Spalte mit einem Doppelpunkt, oder schreibe die Spaltennummern über die Reihen</translation>
    </message>
    <message>
      <source>These moves are not counted, and Settings can turn them off. When every card left can go home, the game finishes itself.</source>
      <translation>Diese Züge zählen nicht mit und lassen sich in den Einstellungen abschalten. Können alle übrigen Karten auf die Ablage, spielt sich die Partie von selbst zu Ende.</translation>
    </message>
    <message>
      <source>These moves do not fit deal {number} of {game}.</source>
      <translation>Diese Züge passen nicht zur Verteilung {number} von {game}.</translation>
    </message>
    <message>
      <source>These moves do not fit the game on the table.</source>
      <translation>Diese Züge passen nicht zur Partie auf dem Tisch.</translation>
    </message>
    <message>
      <source>These moves for deal {number} cannot be read.</source>
      <translation>Diese Züge für Verteilung {number} sind nicht lesbar.</translation>
    </message>
    <message>
      <source>These rules have their own saved game and statistics, and no daily deal.</source>
      <translation>Diese Regeln haben einen eigenen Spielstand und eine eigene Statistik, aber kein Tagesspiel.</translation>
    </message>
    <message>
      <source>They cannot move together, so they tend to stay until they can go home.</source>
      <translation>Sie können nicht gemeinsam ziehen und bleiben daher meist liegen, bis sie auf die Ablage können.</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>Rechnet</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Rechnet…</translation>
    </message>
    <message>
      <source>This board cannot be played.</source>
      <translation>Diese Stellung lässt sich nicht spielen.</translation>
    </message>
    <message>
      <source>This board fits several games.</source>
      <translation>Diese Stellung passt zu mehreren Spielen.</translation>
    </message>
    <message>
      <source>This board has no deal number, so it has no link. Save the game as a file instead</source>
      <translation>Diese Stellung hat keine Nummer und daher keinen Link. Speichere die Partie stattdessen als Datei</translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the best known.</source>
      <translation>
        <numerusform>In %n Zug gewinnbar. Ein kürzerer Gewinnweg ist nicht bekannt.</numerusform>
        <numerusform>In %n Zügen gewinnbar. Ein kürzerer Gewinnweg ist nicht bekannt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>In %n Zug gewinnbar. Das ist das Minimum.</numerusform>
        <numerusform>In %n Zügen gewinnbar. Das ist das Minimum.</numerusform>
      </translation>
    </message>
    <message>
      <source>This can be won.</source>
      <translation>Die Stellung ist gewinnbar.</translation>
    </message>
    <message>
      <source>This can still be won</source>
      <translation>Die Partie ist noch gewinnbar</translation>
    </message>
    <message>
      <source>This cannot be won.</source>
      <translation>Die Stellung ist nicht gewinnbar.</translation>
    </message>
    <message>
      <source>This could never be won, whatever was played.</source>
      <translation>Diese Partie war nie gewinnbar, egal mit welchen Zügen.</translation>
    </message>
    <message>
      <source>This deal cannot be played.</source>
      <translation>Diese Verteilung lässt sich nicht spielen.</translation>
    </message>
    <message>
      <source>This deal cannot be won</source>
      <translation>Diese Verteilung ist nicht gewinnbar</translation>
    </message>
    <message>
      <source>This deal could never be won, so your streak is safe.</source>
      <translation>Diese Verteilung war nie gewinnbar, deine Serie bleibt also erhalten.</translation>
    </message>
    <message>
      <source>This game can still be won.</source>
      <translation>Diese Partie ist noch gewinnbar.</translation>
    </message>
    <message>
      <source>This game cannot be studied.</source>
      <translation>Diese Partie lässt sich nicht analysieren.</translation>
    </message>
    <message>
      <source>This game could still have been won.</source>
      <translation>Diese Partie wäre noch gewinnbar gewesen.</translation>
    </message>
    <message>
      <source>This game has no cells</source>
      <translation>Dieses Spiel hat keine Zellen</translation>
    </message>
    <message>
      <source>This game has no column or cell '{pile}'</source>
      <translation>Dieses Spiel hat keine Spalte oder Zelle „{pile}“</translation>
    </message>
    <message>
      <source>This game is too long to share. The limit is {limit} moves</source>
      <translation>Diese Partie ist zu lang zum Teilen. Die Grenze liegt bei {limit} Zügen</translation>
    </message>
    <message>
      <source>This is not a text file. Baker reads boards and moves as plain text, and cannot open documents, pictures or the saved games of other programs</source>
      <translation>Das ist keine Textdatei. Baker liest Stellungen und Züge als reinen Text und kann keine Dokumente, Bilder oder gespeicherten Partien anderer Programme öffnen</translation>
    </message>
    <message>
      <source>This is over 4 MiB or 200,000 lines, too large to be a board or a game</source>
      <translation>Das sind über 4 MiB oder 200.000 Zeilen, zu viel für eine Stellung oder Partie</translation>
    </message>
    <message>
      <source>This link cannot be opened.</source>
      <translation>Dieser Link lässt sich nicht öffnen.</translation>
    </message>
    <message>
      <source>This link has moves, but no deal to play them in</source>
      <translation>Dieser Link enthält Züge, aber keine Verteilung dazu</translation>
    </message>
    <message>
      <source>This list is too long. The limit is {limit} moves</source>
      <translation>Diese Liste ist zu lang. Die Grenze liegt bei {limit} Zügen</translation>
    </message>
    <message>
      <source>This position can still be won</source>
      <translation>Diese Stellung ist noch gewinnbar</translation>
    </message>
    <message>
      <source>This puzzle is rated {rating}.</source>
      <translation>Dieses Rätsel hat die Wertung {rating}.</translation>
    </message>
    <message>
      <source>Those are all the rules. In any game, Hint shows a good move and says why, and Undo is free. Now finish one game by yourself.</source>
      <translation>Das sind alle Regeln. In jeder Partie zeigt „Tipp“ einen guten Zug und nennt den Grund, und „Rückgängig“ kostet nichts. Spiele jetzt eine Partie selbst zu Ende.</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Kacheln</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Time to win</source>
      <translation>Zeit bis zum Sieg</translation>
    </message>
    <message>
      <source>To find a card, point at a home pile or tap it: the card that it needs next lights up. Or type a rank, such as 7 or Q. Neither counts as help.</source>
      <translation>Um eine Karte zu finden, zeige auf einen Ablagestapel oder klicke ihn an: Die Karte, die er als Nächstes braucht, leuchtet auf. Oder gib einen Wert ein, etwa 7 oder Q. Beides zählt nicht als Hilfe.</translation>
    </message>
    <message>
      <source>To play on two computers, choose the same synced folder on both. Your games join any that are there.</source>
      <translation>Um auf zwei Computern zu spielen, wähle auf beiden denselben synchronisierten Ordner. Deine Partien kommen zu denen hinzu, die schon dort sind.</translation>
    </message>
    <message>
      <source>To send home every card that can go, double-tap a home pile or press S</source>
      <translation>Um alle ablegbaren Karten abzulegen, doppelklicke auf einen Ablagestapel oder drücke S</translation>
    </message>
    <message>
      <source>To set up a position, click or drag the cards, or type them: 7H, 10S, QD.</source>
      <translation>Klicke oder ziehe die Karten an ihren Platz, oder gib englische Kürzel ein: 7H, 10S, QD.</translation>
    </message>
    <message>
      <source>To the end</source>
      <translation>Zum Ende</translation>
    </message>
    <message>
      <source>To the first or the last column or row</source>
      <translation>Zur ersten oder letzten Spalte oder Reihe</translation>
    </message>
    <message>
      <source>To the start</source>
      <translation>Zum Anfang</translation>
    </message>
    <message>
      <source>To&amp;day's Round</source>
      <translation>&amp;Heutige Runde</translation>
    </message>
    <message>
      <source>Today's deal of this game</source>
      <translation>Tagesspiel für dieses Spiel</translation>
    </message>
    <message>
      <source>Today's round</source>
      <translation>Heutige Runde</translation>
    </message>
    <message>
      <source>Today's round is done. There is a new one tomorrow.</source>
      <translation>Die heutige Runde ist geschafft. Morgen gibt es eine neue.</translation>
    </message>
    <message>
      <source>Today's round is one of these deals, and then the puzzle. Everyone gets the same.</source>
      <translation>Die heutige Runde: eines dieser Tagesspiele, dann das Rätsel. Alle bekommen dieselben.</translation>
    </message>
    <message>
      <source>Today's round is waiting. The tours and the games are here too</source>
      <translation>Die heutige Runde wartet. Auch die Touren und die Spiele sind hier</translation>
    </message>
    <message>
      <source>Today's round, the tours and the games</source>
      <translation>Die heutige Runde, die Touren und die Spiele</translation>
    </message>
    <message>
      <source>Today, {date}: {state}</source>
      <translation>Heute, {date}: {state}</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Werkzeugleiste</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Thema</translation>
    </message>
    <message>
      <source>Totals, streaks and the list of past games start again from nothing. The tours keep their stars.</source>
      <translation>Summen, Serien und der Verlauf beginnen wieder bei null. Die Touren behalten ihre Sterne.</translation>
    </message>
    <message>
      <source>Tour</source>
      <translation>Tour</translation>
    </message>
    <message>
      <source>Tour {place}</source>
      <comment>the place of a deal in it</comment>
      <translation>Tour {place}</translation>
    </message>
    <message>
      <source>Tours</source>
      <translation>Touren</translation>
    </message>
    <message>
      <source>Tried</source>
      <translation>Versucht</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>Try for the second star</source>
      <translation>Zweiten Stern holen</translation>
    </message>
    <message>
      <source>Try for the third star</source>
      <translation>Dritten Stern holen</translation>
    </message>
    <message>
      <source>Try it yourself</source>
      <translation>Selbst versuchen</translation>
    </message>
    <message>
      <source>Try moves out with Undo</source>
      <translation>Teste Züge mit „Rückgängig“</translation>
    </message>
    <message>
      <source>Two-cell FreeCell</source>
      <translation>FreeCell mit zwei Zellen</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next column. Delete takes a card off.</source>
      <translation>Gib eine Karte ein, etwa 7H. Die Eingabetaste beginnt die nächste Spalte. Entf entfernt eine Karte.</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next row. Delete takes a card off.</source>
      <translation>Gib eine Karte ein, etwa 7H. Die Eingabetaste beginnt die nächste Reihe. Entf entfernt eine Karte.</translation>
    </message>
    <message>
      <source>Type a rank, then C, D, H or S for its suit.</source>
      <translation>Gib einen Wert ein, dann C (Kreuz), D (Karo), H (Herz) oder S (Pik).</translation>
    </message>
    <message numerus="yes">
      <source>Typically {now} in your last %n win(s) without help, and {before} before that.</source>
      <translation>
        <numerusform>Typisch bei deinem letzten Sieg (%n) ohne Hilfe: {now}, davor {before}.</numerusform>
        <numerusform>Typisch bei deinen letzten %n Siegen ohne Hilfe: {now}, davor {before}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Uncover the {card}</source>
      <translation>Lege {card:acc} frei</translation>
    </message>
    <message>
      <source>Uncovers the {card}, which has to move too.</source>
      <translation>Legt {card:acc} frei. Auch diese Karte muss weg.</translation>
    </message>
    <message>
      <source>Uncovers the {card}.</source>
      <translation>Legt {card:acc} frei.</translation>
    </message>
    <message>
      <source>Uncovers the {host} to take the {card}.</source>
      <translation>Legt {host:acc} als Platz für {card:acc} frei.</translation>
    </message>
    <message>
      <source>Under way</source>
      <translation>Begonnen</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Undo is free, and never counts as help.</source>
      <translation>„Rückgängig“ kostet nichts und zählt nie als Hilfe.</translation>
    </message>
    <message numerus="yes">
      <source>Undo was used %n time(s)</source>
      <translation>
        <numerusform>„Rückgängig“ wurde %n-mal benutzt</numerusform>
        <numerusform>„Rückgängig“ wurde %n-mal benutzt</numerusform>
      </translation>
    </message>
    <message>
      <source>Undone: {move}</source>
      <translation>Zurückgenommen: {move}</translation>
    </message>
    <message>
      <source>Unlike in Klondike, a card goes only on the next higher card of its own suit. Put the {card} on the {host}.</source>
      <translation>Anders als bei Klondike passt eine Karte nur auf die nächsthöhere derselben Farbe. Lege {card:acc} auf {host:acc}.</translation>
    </message>
    <message>
      <source>Unlike in Klondike, colour does not matter: a card goes on any card one rank higher. Only the last card of a column can move. Put the {card} on the {host} to free the {ace}.</source>
      <translation>Anders als bei Klondike ist Rot oder Schwarz egal: Eine Karte passt auf jede um eins höhere. Nur die letzte Karte einer Spalte kann ziehen. Lege {card:acc} auf {host:acc}, um {ace:acc} zu befreien.</translation>
    </message>
    <message>
      <source>Unwinnable deal</source>
      <translation>Nie gewinnbar</translation>
    </message>
    <message>
      <source>Up or down a column, then to the next pile</source>
      <translation>In einer Spalte auf oder ab, dann zum nächsten Stapel</translation>
    </message>
    <message>
      <source>Value an empty column above a cell</source>
      <translation>Eine leere Spalte ist mehr wert als eine Zelle</translation>
    </message>
    <message>
      <source>Waiting for you</source>
      <translation>Das wartet auf dich</translation>
    </message>
    <message>
      <source>Walnut</source>
      <translation>Nussbaum</translation>
    </message>
    <message>
      <source>Warm-up {number} of {count}</source>
      <translation>Aufwärmen: {number} von {count}</translation>
    </message>
    <message>
      <source>Warm-ups are not rated. They show Baker where to start you.</source>
      <translation>Aufwärmrätsel werden nicht gewertet. Sie zeigen Baker, wo du einsteigst.</translation>
    </message>
    <message>
      <source>Weak: {solved} of {tried}</source>
      <translation>Schwach: {solved} von {tried}</translation>
    </message>
    <message>
      <source>Well above your rating</source>
      <translation>Weit über deiner Wertung</translation>
    </message>
    <message>
      <source>Well below your rating</source>
      <translation>Weit unter deiner Wertung</translation>
    </message>
    <message>
      <source>Well seen</source>
      <translation>Gut gesehen</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Was zählt</translation>
    </message>
    <message>
      <source>What every answer needs: {ideas}.</source>
      <translation>Was jede Lösung braucht: {ideas}.</translation>
    </message>
    <message>
      <source>Wheat</source>
      <translation>Weizen</translation>
    </message>
    <message>
      <source>When a card fits in two places, choose the one that hides nothing you need.</source>
      <translation>Passt eine Karte an zwei Plätze, wähle den, der nichts verdeckt, was du brauchst.</translation>
    </message>
    <message>
      <source>When a card waits</source>
      <translation>Wenn eine Karte wartet</translation>
    </message>
    <message>
      <source>When a move loses a game, it becomes a puzzle here.</source>
      <translation>Ein Zug, der dich die Partie kostet, wird hier zum Rätsel.</translation>
    </message>
    <message>
      <source>When no more cards can go home, Baker says so, and offers to go back to where the game could still be won. For easier deals, click the game's name.</source>
      <translation>Kann keine Karte mehr auf die Ablage, sagt Baker das und bietet an, dorthin zurückzuspringen, wo die Partie noch gewinnbar war. Für leichtere Verteilungen klicke auf den Namen des Spiels.</translation>
    </message>
    <message>
      <source>When this is off, one click selects a card and a second places it.</source>
      <translation>Ist das aus, wählt ein Klick die Karte, und ein zweiter legt sie hin.</translation>
    </message>
    <message>
      <source>When you are stuck</source>
      <translation>Wenn du nicht weiterweißt</translation>
    </message>
    <message>
      <source>Whether the &amp;game can still be won</source>
      <translation>&amp;Ob die Partie noch gewinnbar ist</translation>
    </message>
    <message>
      <source>Which game?</source>
      <translation>Welches Spiel?</translation>
    </message>
    <message>
      <source>Which {card} is the wrong one?</source>
      <translation>{card:Nom} liegt doppelt. Welche der beiden Karten ist falsch?</translation>
    </message>
    <message>
      <source>Whoever opens it in Baker gets the same puzzle.</source>
      <translation>Wer ihn in Baker öffnet, bekommt dasselbe Rätsel.</translation>
    </message>
    <message>
      <source>Why cards fly home</source>
      <translation>Automatisches Ablegen</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>Warum?</translation>
    </message>
    <message>
      <source>Win a deal, and its stars and moves will show here.</source>
      <translation>Gewinne eine Verteilung, dann erscheinen hier ihre Sterne und Züge.</translation>
    </message>
    <message>
      <source>Win from here.</source>
      <translation>Gewinne von hier aus.</translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s) for three stars, or in {more} for two. Moves home are free.</source>
      <translation>
        <numerusform>Gewinne in %n Zug für drei Sterne, in {more} für zwei. Ablegen zählt nicht.</numerusform>
        <numerusform>Gewinne in %n Zügen für drei Sterne, in {more} für zwei. Ablegen zählt nicht.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s).</source>
      <translation>
        <numerusform>Gewinne in %n Zug.</numerusform>
        <numerusform>Gewinne in %n Zügen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Win one of today's deals to start a streak.</source>
      <translation>Gewinne heute ein Tagesspiel, um eine Serie zu beginnen.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Siegquote</translation>
    </message>
    <message>
      <source>Winnable</source>
      <translation>Gewinnbar</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Gewinnt</translation>
    </message>
    <message numerus="yes">
      <source>Wins in %n</source>
      <translation>
        <numerusform>Sieg in %n</numerusform>
        <numerusform>Sieg in %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Wins the game.</source>
      <translation>Gewinnt die Partie.</translation>
    </message>
    <message numerus="yes">
      <source>With %n cell(s), it can be won from the start.</source>
      <translation>
        <numerusform>Mit %n Zelle ist die Partie von Anfang an gewinnbar.</numerusform>
        <numerusform>Mit %n Zellen ist die Partie von Anfang an gewinnbar.</numerusform>
      </translation>
    </message>
    <message>
      <source>With each cell in use, fewer cards can move together. With no free cell or empty column, only one card moves.</source>
      <translation>Mit jeder belegten Zelle können weniger Karten gemeinsam ziehen. Ohne freie Zelle oder leere Spalte zieht nur eine Karte.</translation>
    </message>
    <message>
      <source>With two cells free, all three cards go onto the {host}, and that frees the {low}.</source>
      <translation>Mit zwei freien Zellen ziehen alle drei Karten auf {host:acc}, und das gibt {low:acc} frei.</translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), and no shorter win is known.</source>
      <translation>
        <numerusform>In %n Zug gewonnen. Ein kürzerer Gewinnweg ist nicht bekannt.</numerusform>
        <numerusform>In %n Zügen gewonnen. Ein kürzerer Gewinnweg ist nicht bekannt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>In %n Zug gewonnen. Das ist das Minimum.</numerusform>
        <numerusform>In %n Zügen gewonnen. Das ist das Minimum.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s).</source>
      <translation>
        <numerusform>In %n Zug gewonnen.</numerusform>
        <numerusform>In %n Zügen gewonnen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The best known is {best}.</source>
      <translation>
        <numerusform>In %n Zug gewonnen. Der beste bekannte Wert ist {best}.</numerusform>
        <numerusform>In %n Zügen gewonnen. Der beste bekannte Wert ist {best}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The fewest possible is {best}.</source>
      <translation>
        <numerusform>In %n Zug gewonnen. Das Minimum ist {best}.</numerusform>
        <numerusform>In %n Zügen gewonnen. Das Minimum ist {best}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Won on a later day</source>
      <translation>Später gewonnen</translation>
    </message>
    <message>
      <source>Won with help</source>
      <translation>Sieg mit Hilfe</translation>
    </message>
    <message>
      <source>Won with help</source>
      <comment>a count of games</comment>
      <translation>Siege mit Hilfe</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Sieg ohne Hilfe</translation>
    </message>
    <message>
      <source>Won without help</source>
      <comment>a count of games</comment>
      <translation>Siege ohne Hilfe</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <translation>{won} von {played} gewonnen</translation>
    </message>
    <message>
      <source>Won! The {ten} needed the {jack}. Before you send a card home, ask whether another card still needs it.</source>
      <translation>Gewonnen! {ten:Nom} brauchte {jack:acc}. Frage dich vor dem Ablegen einer Karte, ob eine andere sie noch braucht.</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all, and use it to reach the Aces.</source>
      <translation>Überlege noch vor dem ersten Zug, wie du eine Reihe leerst, und nutze sie, um an die Asse zu kommen.</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all. Keep the home piles level, because a card that is home can no longer hold another.</source>
      <translation>Überlege noch vor dem ersten Zug, wie du eine Reihe leerst. Halte die Ablagestapel gleich hoch, denn an eine abgelegte Karte kannst du nichts mehr anlegen.</translation>
    </message>
    <message>
      <source>Work towards getting the {card} home.</source>
      <translation>Arbeite darauf hin, {card:acc} abzulegen.</translation>
    </message>
    <message>
      <source>Working out whether this can be won</source>
      <translation>Baker prüft, ob die Partie gewinnbar ist</translation>
    </message>
    <message>
      <source>You are getting closer to the fewest moves.</source>
      <translation>Du kommst dem Minimum an Zügen näher.</translation>
    </message>
    <message>
      <source>You are holding steady.</source>
      <translation>Du spielst gleichbleibend.</translation>
    </message>
    <message>
      <source>You are ready</source>
      <translation>Du bist bereit</translation>
    </message>
    <message>
      <source>You can try it again, without help, from the Learn page.</source>
      <translation>Auf der Seite „Lernen“ kannst du es noch einmal ohne Hilfe versuchen.</translation>
    </message>
    <message numerus="yes">
      <source>You have %n cell(s).</source>
      <translation>
        <numerusform>Du hast %n Zelle.</numerusform>
        <numerusform>Du hast %n Zellen.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have no cells.</source>
      <translation>Du hast keine Zellen.</translation>
    </message>
    <message>
      <source>You have no move left.</source>
      <translation>Du hast keinen Zug mehr übrig.</translation>
    </message>
    <message>
      <source>You have tried this one before</source>
      <translation>Das hast du schon einmal versucht</translation>
    </message>
    <message>
      <source>You have tried this one before, so it does not change your rating</source>
      <translation>Schon versucht, daher ändert es deine Wertung nicht</translation>
    </message>
    <message>
      <source>You have won every deal of the tour</source>
      <translation>Du hast alle Verteilungen der Tour gewonnen</translation>
    </message>
    <message>
      <source>You have won this deal before, so your streak and your stars are safe.</source>
      <translation>Du hast diese Verteilung schon gewonnen, deine Serie und deine Sterne bleiben also erhalten.</translation>
    </message>
    <message>
      <source>You kept clear of every move that loses.</source>
      <translation>Du hast jeden Verlustzug vermieden.</translation>
    </message>
    <message>
      <source>You know all that you need for a whole game.</source>
      <translation>Du weißt alles, was du für eine ganze Partie brauchst.</translation>
    </message>
    <message>
      <source>You left this one half played</source>
      <translation>Das hattest du schon angefangen</translation>
    </message>
    <message>
      <source>You may need that place for another card.</source>
      <translation>Vielleicht brauchst du den Platz für eine andere Karte.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Gewonnen!</translation>
    </message>
    <message>
      <source>You worked on a copy of this one, which counts as help</source>
      <translation>Du hast an einer Kopie gearbeitet, und das zählt als Hilfe</translation>
    </message>
    <message>
      <source>Your best time and fewest moves come only from wins without help, at the first attempt at a deal.</source>
      <translation>Für deine Bestzeit und deine wenigsten Züge zählen nur Siege ohne Hilfe im ersten Versuch einer Verteilung.</translation>
    </message>
    <message>
      <source>Your data</source>
      <translation>Deine Daten</translation>
    </message>
    <message>
      <source>Your data folder is missing. What you play now goes into it when it is back.</source>
      <translation>Dein Datenordner fehlt. Was du jetzt spielst, kommt hinein, sobald er wieder da ist.</translation>
    </message>
    <message>
      <source>Your fewest moves yet</source>
      <translation>So wenige Züge wie noch nie</translation>
    </message>
    <message>
      <source>Your first rating: {rating}</source>
      <translation>Deine erste Wertung: {rating}</translation>
    </message>
    <message>
      <source>Your first win at this level: {level}</source>
      <translation>Dein erster Sieg auf dieser Stufe: {level}</translation>
    </message>
    <message>
      <source>Your first win in {game}</source>
      <translation>Dein erster Sieg bei {game}</translation>
    </message>
    <message>
      <source>Your game is saved.</source>
      <translation>Deine Partie ist gespeichert.</translation>
    </message>
    <message>
      <source>Your games are now kept in {folder}</source>
      <translation>Deine Partien liegen jetzt in {folder}</translation>
    </message>
    <message>
      <source>Your latest changes could not be saved.</source>
      <translation>Deine letzten Änderungen konnten nicht gespeichert werden.</translation>
    </message>
    <message>
      <source>Your latest win at a first attempt took the fewest moves known.</source>
      <translation>Dein letzter Sieg im ersten Versuch hat den besten bekannten Wert erreicht.</translation>
    </message>
    <message numerus="yes">
      <source>Your latest win at a first attempt was %n move(s) over the fewest known.</source>
      <translation>
        <numerusform>Dein letzter Sieg im ersten Versuch lag %n Zug über dem besten bekannten Wert.</numerusform>
        <numerusform>Dein letzter Sieg im ersten Versuch lag %n Züge über dem besten bekannten Wert.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your losing moves</source>
      <translation>Deine Verlustzüge</translation>
    </message>
    <message>
      <source>Your mistakes</source>
      <translation>Deine Fehler</translation>
    </message>
    <message>
      <source>Your other game waits as you left it.</source>
      <translation>Deine andere Partie wartet, wie du sie verlassen hast.</translation>
    </message>
    <message>
      <source>Your own puzzle</source>
      <translation>Dein eigenes Rätsel</translation>
    </message>
    <message>
      <source>Your own puzzles</source>
      <translation>Deine eigenen Rätsel</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>Dein Bild</translation>
    </message>
    <message>
      <source>Your picture…</source>
      <translation>Dein Bild…</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>Deine Wertung</translation>
    </message>
    <message>
      <source>Your rating rises as you solve puzzles. Baker picks them to suit it.</source>
      <translation>Deine Wertung steigt, wenn du Rätsel löst. Baker wählt sie passend dazu aus.</translation>
    </message>
    <message>
      <source>Your rating, puzzle by puzzle</source>
      <translation>Deine Wertung, Rätsel für Rätsel</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Deine Wertung: {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>Deine Wertung: {rating} ({change})</translation>
    </message>
    <message>
      <source>Your record of puzzles</source>
      <translation>Deine Rätselergebnisse</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>Deine Ergebnisse</translation>
    </message>
    <message>
      <source>Your saved game ({game})</source>
      <translation>Dein Spielstand ({game})</translation>
    </message>
    <message>
      <source>Your settings</source>
      <translation>Deine Einstellungen</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>Du bist dran</translation>
    </message>
    <message>
      <source>a check</source>
      <translation>Prüfung</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <comment>the pattern of a date, in Qt's letters: 5 Jan 2026</comment>
      <translation>d. MMM yyyy</translation>
    </message>
    <message>
      <source>going back</source>
      <translation>Rücksprung</translation>
    </message>
    <message>
      <source>good find</source>
      <translation>gut gesehen</translation>
    </message>
    <message>
      <source>hints</source>
      <translation>Tipps</translation>
    </message>
    <message>
      <source>loses</source>
      <translation>verliert</translation>
    </message>
    <message>
      <source>loses the game</source>
      <translation>verliert die Partie</translation>
    </message>
    <message>
      <source>of {fewest}</source>
      <comment>follows the count of moves: 6 of 12</comment>
      <translation>von {fewest}</translation>
    </message>
    <message>
      <source>of ~{fewest}</source>
      <comment>the same, while 12 is only the best known</comment>
      <translation>von ~{fewest}</translation>
    </message>
    <message>
      <source>solution</source>
      <translation>Lösung</translation>
    </message>
    <message>
      <source>study</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>empfohlen</translation>
    </message>
    <message numerus="yes">
      <source>the win is %n move(s) longer</source>
      <translation>
        <numerusform>der Gewinnweg ist %n Zug länger</numerusform>
        <numerusform>der Gewinnweg ist %n Züge länger</numerusform>
      </translation>
    </message>
    <message>
      <source>tried in Study</source>
      <translation>in der Analyse probiert</translation>
    </message>
    <message>
      <source>undone</source>
      <translation>zurückgenommen</translation>
    </message>
    <message>
      <source>{card} home</source>
      <translation>{card} auf die Ablage</translation>
    </message>
    <message>
      <source>{card} onto {host}</source>
      <translation>{card} auf {host}</translation>
    </message>
    <message>
      <source>{card} to a cell</source>
      <translation>{card} in eine Zelle</translation>
    </message>
    <message>
      <source>{card} to an empty column</source>
      <translation>{card} in eine leere Spalte</translation>
    </message>
    <message>
      <source>{card} to an empty row</source>
      <translation>{card} in eine leere Reihe</translation>
    </message>
    <message>
      <source>{card}, missing</source>
      <translation>{card}, fehlt</translation>
    </message>
    <message>
      <source>{card}, on the table twice: {pile}</source>
      <translation>{card}, doppelt auf dem Tisch: {pile}</translation>
    </message>
    <message>
      <source>{card}, placed</source>
      <translation>{card}, gelegt</translation>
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
      <translation>{fault} Du spielst mit Bakers eigenen Karten.</translation>
    </message>
    <message>
      <source>{fault}. It would fit {games}</source>
      <translation>{fault}. Die Stellung würde passen zu: {games}</translation>
    </message>
    <message>
      <source>{fault}. {other}</source>
      <translation>{fault}. {other}</translation>
    </message>
    <message>
      <source>{file}: could not be read. Baker will try again.</source>
      <translation>{file}: nicht lesbar. Baker versucht es später noch einmal.</translation>
    </message>
    <message>
      <source>{file}: damaged. It is kept aside, and any readable part is back.</source>
      <translation>{file}: beschädigt. Die Datei wurde beiseitegelegt; was lesbar war, ist wiederhergestellt.</translation>
    </message>
    <message>
      <source>{file}: damaged. Its last good copy is back.</source>
      <translation>{file}: beschädigt. Die letzte intakte Kopie ist wiederhergestellt.</translation>
    </message>
    <message>
      <source>{file}: from a newer Baker. It is left as it is.</source>
      <translation>{file}: von einer neueren Baker-Version. Die Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
      <source>{game} #{deal}</source>
      <translation>{game} #{deal}</translation>
    </message>
    <message>
      <source>{game} #{deal}, daily deal</source>
      <translation>{game} #{deal}, Tagesspiel</translation>
    </message>
    <message>
      <source>{game} ({id})</source>
      <translation>{game} ({id})</translation>
    </message>
    <message>
      <source>{game} can have from {least} to {most} cells</source>
      <translation>{game} kann {least} bis {most} Zellen haben</translation>
    </message>
    <message>
      <source>{game} has no puzzle '{word}'. It may come from a newer version of Baker</source>
      <translation>{game} hat kein Rätsel „{word}“. Vielleicht stammt es aus einer neueren Baker-Version</translation>
    </message>
    <message>
      <source>{game} has none of its own, and this game is the most like it.</source>
      <translation>{game} hat keinen eigenen, und dieses Spiel ist ihm am ähnlichsten.</translation>
    </message>
    <message>
      <source>{game} has {columns} columns, but this board has {count}</source>
      <translation>{game} hat {columns} Spalten, diese Stellung aber {count}</translation>
    </message>
    <message numerus="yes">
      <source>{game} starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>{game} beginnt mit %n Ass auf der Ablage.</numerusform>
        <numerusform>{game} beginnt mit %n Assen auf der Ablage.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{game}, %n cell(s)</source>
      <translation>
        <numerusform>{game}, %n Zelle</numerusform>
        <numerusform>{game}, %n Zellen</numerusform>
      </translation>
    </message>
    <message>
      <source>{game}, Kings only</source>
      <translation>{game}, nur Könige</translation>
    </message>
    <message>
      <source>{game}, any card fills</source>
      <translation>{game}, leere Spalten für jede Karte</translation>
    </message>
    <message>
      <source>{game}, columns stay empty</source>
      <translation>{game}, Spalten bleiben leer</translation>
    </message>
    <message>
      <source>{game}, custom board</source>
      <translation>{game}, eigene Stellung</translation>
    </message>
    <message>
      <source>{game}, daily deal of {date}</source>
      <translation>{game}, Tagesspiel vom {date}</translation>
    </message>
    <message>
      <source>{game}, house rules</source>
      <translation>{game}, Hausregeln</translation>
    </message>
    <message>
      <source>{game}, no cells</source>
      <translation>{game}, ohne Zellen</translation>
    </message>
    <message>
      <source>{game}, puzzle</source>
      <translation>{game}, Rätsel</translation>
    </message>
    <message>
      <source>{game}, rows stay empty</source>
      <translation>{game}, Reihen bleiben leer</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <source>{move}. Then home: {cards}</source>
      <translation>{move}. Danach abgelegt: {cards}</translation>
    </message>
    <message>
      <source>{move}. {count}</source>
      <translation>{move}. {count}</translation>
    </message>
    <message>
      <source>{move}: {reason}</source>
      <translation>{move}: {reason}</translation>
    </message>
    <message>
      <source>{name} cannot be opened.</source>
      <translation>{name} lässt sich nicht öffnen.</translation>
    </message>
    <message>
      <source>{name} cannot be saved.</source>
      <translation>{name} lässt sich nicht speichern.</translation>
    </message>
    <message>
      <source>{name} could not be written.</source>
      <translation>{name} konnte nicht geschrieben werden.</translation>
    </message>
    <message>
      <source>{name} is damaged, so Baker cannot show it.</source>
      <translation>{name} ist beschädigt, daher kann Baker das Bild nicht zeigen.</translation>
    </message>
    <message>
      <source>{name} is not a JPEG or PNG picture.</source>
      <translation>{name} ist kein JPEG- oder PNG-Bild.</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may have up to {most} megapixels.</source>
      <translation>{name} ist zu groß. Ein Bild darf höchstens {most} Megapixel haben.</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may take up to {most} MB.</source>
      <translation>{name} ist zu groß. Ein Bild darf höchstens {most} MB groß sein.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} von {count}</translation>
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
      <translation>{pile}, nach {card:dat}</translation>
    </message>
    <message>
      <source>{pile}, before the {card}</source>
      <translation>{pile}, vor {card:dat}</translation>
    </message>
    <message>
      <source>{pile}, card {number}</source>
      <translation>{pile}, Karte {number}</translation>
    </message>
    <message>
      <source>{pile}, closed</source>
      <translation>{pile}, gesperrt</translation>
    </message>
    <message>
      <source>{pile}, covered by {count}</source>
      <translation>{pile}, Karten darauf: {count}</translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <translation>{pile}, leer</translation>
    </message>
    <message>
      <source>{pile}, takes a King</source>
      <translation>{pile}, nur für einen König</translation>
    </message>
    <message numerus="yes">
      <source>{stars} of %n star(s)</source>
      <translation>
        <numerusform>{stars} von %n Stern</numerusform>
        <numerusform>{stars} von %n Sternen</numerusform>
      </translation>
    </message>
    <message>
      <source>“{name}” is not a deck of cards for KPatience.</source>
      <translation>„{name}“ ist kein Kartenblatt für KPatience.</translation>
    </message>
  </context>
</TS>
