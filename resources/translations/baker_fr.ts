<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>Baker</name>
    <message>
      <source>#{deal}</source>
      <translation>n° {deal}</translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) can move at once</source>
      <translation>
        <numerusform>%n carte peut bouger à la fois</numerusform>
        <numerusform>%n cartes peuvent bouger à la fois</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more game(s) under way</source>
      <translation>
        <numerusform>%n autre partie en cours</numerusform>
        <numerusform>%n autres parties en cours</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more warm-up(s), and you have a rating.</source>
      <translation>
        <numerusform>Encore %n échauffement, et vous aurez un classement.</numerusform>
        <numerusform>Encore %n échauffements, et vous aurez un classement.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s)</source>
      <translation>
        <numerusform>%n coup</numerusform>
        <numerusform>%n coups</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) in {time}</source>
      <translation>
        <numerusform>%n coup en {time}</numerusform>
        <numerusform>%n coups en {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) left</source>
      <translation>
        <numerusform>%n coup restant</numerusform>
        <numerusform>%n coups restants</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the best known is {fewest}</source>
      <translation>
        <numerusform>%n coup, et le meilleur résultat connu est {fewest}</numerusform>
        <numerusform>%n coups, et le meilleur résultat connu est {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the fewest is {fewest}</source>
      <translation>
        <numerusform>%n coup, et le minimum est {fewest}</numerusform>
        <numerusform>%n coups, et le minimum est {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), counting those home, in {time}</source>
      <translation>
        <numerusform>%n coup, montées comprises, en {time}</numerusform>
        <numerusform>%n coups, montées comprises, en {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) where you went wrong</source>
      <translation>
        <numerusform>%n position où vous avez fait erreur</numerusform>
        <numerusform>%n positions où vous avez fait erreur</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) that you missed</source>
      <translation>
        <numerusform>%n problème raté</numerusform>
        <numerusform>%n problèmes ratés</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) to retry</source>
      <translation>
        <numerusform>%n problème à refaire</numerusform>
        <numerusform>%n problèmes à refaire</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n étoile</numerusform>
        <numerusform>%n étoiles</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), with help</source>
      <translation>
        <numerusform>%n étoile, avec aide</numerusform>
        <numerusform>%n étoiles, avec aide</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), {unaided} without help</source>
      <translation>
        <numerusform>%n étoile, dont {unaided} sans aide</numerusform>
        <numerusform>%n étoiles, dont {unaided} sans aide</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row</source>
      <translation>
        <numerusform>%n victoire d’affilée</numerusform>
        <numerusform>%n victoires d’affilée</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row: your longest streak</source>
      <translation>
        <numerusform>%n victoire d’affilée : votre meilleure série</numerusform>
        <numerusform>%n victoires d’affilée : votre meilleure série</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About Baker</source>
      <translation>À &amp;propos de Baker</translation>
    </message>
    <message>
      <source>&amp;Back to That Game</source>
      <translation>&amp;Reprendre cette partie</translation>
    </message>
    <message>
      <source>&amp;Cards and Table</source>
      <translation>Cartes et &amp;table</translation>
    </message>
    <message>
      <source>&amp;Cells</source>
      <translation>&amp;Cellules</translation>
    </message>
    <message>
      <source>&amp;Check: Can It Still Be Won?</source>
      <translation>&amp;Vérifier : encore gagnable ?</translation>
    </message>
    <message>
      <source>&amp;Choose a Game</source>
      <translation>&amp;Choisir un jeu</translation>
    </message>
    <message>
      <source>&amp;Double-tap sends a card home</source>
      <translation>Un &amp;double-clic monte la carte</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>É&amp;dition</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Exporter…</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>Plein é&amp;cran</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>J&amp;eu</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <comment>a menu</comment>
      <translation>&amp;Jeu</translation>
    </message>
    <message>
      <source>&amp;Give Up</source>
      <translation>&amp;Abandonner</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Aide</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Indice</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Comment jouer</translation>
    </message>
    <message>
      <source>&amp;Keep</source>
      <translation>&amp;Garder</translation>
    </message>
    <message>
      <source>&amp;Keep Playing</source>
      <translation>&amp;Continuer</translation>
    </message>
    <message>
      <source>&amp;Larger Text</source>
      <translation>&amp;Agrandir le texte</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>A&amp;pprendre</translation>
    </message>
    <message>
      <source>&amp;Make It {card}</source>
      <translation>Chan&amp;ger en {card}</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <comment>a setting</comment>
      <translation>Co&amp;uper le son</translation>
    </message>
    <message>
      <source>&amp;New Deal</source>
      <translation>&amp;Nouvelle donne</translation>
    </message>
    <message>
      <source>&amp;Next Column</source>
      <translation>Colonne &amp;suivante</translation>
    </message>
    <message>
      <source>&amp;Next Row</source>
      <translation>Rangée &amp;suivante</translation>
    </message>
    <message>
      <source>&amp;Not Now</source>
      <translation>&amp;Pas maintenant</translation>
    </message>
    <message>
      <source>&amp;Nudge: Which Card to Aim For</source>
      <translation>&amp;Piste : quelle carte viser</translation>
    </message>
    <message>
      <source>&amp;Number</source>
      <translation>&amp;Numéro</translation>
    </message>
    <message>
      <source>&amp;Open a File…</source>
      <translation>Ouvrir un &amp;fichier…</translation>
    </message>
    <message>
      <source>&amp;Paste Board, Moves or Link</source>
      <translation>C&amp;oller un tableau, des coups ou un lien</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Jouer</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <comment>a page of settings</comment>
      <translation>&amp;Jeu</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>Pr&amp;ogrès</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <source>&amp;Quit Anyway</source>
      <translation>&amp;Quitter quand même</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rétablir</translation>
    </message>
    <message>
      <source>&amp;Reset</source>
      <translation>&amp;Effacer</translation>
    </message>
    <message>
      <source>&amp;Reset…</source>
      <translation>E&amp;ffacer…</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>&amp;Recommencer</translation>
    </message>
    <message>
      <source>&amp;Share…</source>
      <translation>&amp;Partager…</translation>
    </message>
    <message>
      <source>&amp;Show Baker in</source>
      <translation>Afficher &amp;Baker en</translation>
    </message>
    <message>
      <source>&amp;Show Solution</source>
      <translation>&amp;Voir la solution</translation>
    </message>
    <message>
      <source>&amp;Show the Hint</source>
      <translation>&amp;Voir l’indice</translation>
    </message>
    <message>
      <source>&amp;Stay</source>
      <translation>&amp;Rester</translation>
    </message>
    <message>
      <source>&amp;Study</source>
      <translation>A&amp;nalyser</translation>
    </message>
    <message>
      <source>&amp;Study This Game</source>
      <translation>&amp;Analyser cette partie</translation>
    </message>
    <message>
      <source>&amp;Take It Off</source>
      <translation>&amp;Retirer</translation>
    </message>
    <message>
      <source>&amp;Tap a card to move it</source>
      <translation>Un c&amp;lic déplace la carte</translation>
    </message>
    <message>
      <source>&amp;Tour</source>
      <translation>Circui&amp;t</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <source>&amp;Undo Reset</source>
      <translation>&amp;Restaurer</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>A&amp;ffichage</translation>
    </message>
    <message>
      <source>&amp;Volume</source>
      <translation>&amp;Volume</translation>
    </message>
    <message>
      <source>&amp;Winnable deals only</source>
      <translation>Donnes gagnables &amp;seulement</translation>
    </message>
    <message>
      <source>'{word}' in '{remark}' may be a move. Put moves on a line of their own, or start the remark with #</source>
      <translation>« {word} » dans « {remark} » est peut-être un coup. Mettez les coups sur une ligne à part, ou commencez la remarque par #</translation>
    </message>
    <message>
      <source>'{word}' is not a card</source>
      <translation>« {word} » n’est pas une carte</translation>
    </message>
    <message>
      <source>'{word}' is not a deal number. Deals run from 1 to {last}</source>
      <translation>« {word} » n’est pas un numéro de donne. Les donnes vont de 1 à {last}</translation>
    </message>
    <message>
      <source>'{word}' is not a link such as baker://freecell?deal=617</source>
      <translation>« {word} » n’est pas un lien tel que baker://freecell?deal=617</translation>
    </message>
    <message>
      <source>'{word}' is not a move such as 7H&gt;8S</source>
      <translation>« {word} » n’est pas un coup tel que 7H&gt;8S</translation>
    </message>
    <message>
      <source>'{word}' is not a number of cells</source>
      <translation>« {word} » n’est pas un nombre de cellules</translation>
    </message>
    <message>
      <source>'{word}' is not a rule for empty columns. The rules are {fills}</source>
      <translation>« {word} » n’est pas une règle pour les colonnes vides. Les règles sont : {fills}</translation>
    </message>
    <message numerus="yes">
      <source>+%n move(s)</source>
      <translation>
        <numerusform>+%n coup</numerusform>
        <numerusform>+%n coups</numerusform>
      </translation>
    </message>
    <message>
      <source>10 of {suit}</source>
      <translation>10 de {suit}|le=le [10 de {suit}]|Le=Le [10 de {suit}]</translation>
    </message>
    <message>
      <source>2 of {suit}</source>
      <translation>2 de {suit}|le=le [2 de {suit}]|Le=Le [2 de {suit}]</translation>
    </message>
    <message>
      <source>3 of {suit}</source>
      <translation>3 de {suit}|le=le [3 de {suit}]|Le=Le [3 de {suit}]</translation>
    </message>
    <message>
      <source>4 of {suit}</source>
      <translation>4 de {suit}|le=le [4 de {suit}]|Le=Le [4 de {suit}]</translation>
    </message>
    <message>
      <source>5 of {suit}</source>
      <translation>5 de {suit}|le=le [5 de {suit}]|Le=Le [5 de {suit}]</translation>
    </message>
    <message>
      <source>6 of {suit}</source>
      <translation>6 de {suit}|le=le [6 de {suit}]|Le=Le [6 de {suit}]</translation>
    </message>
    <message>
      <source>7 of {suit}</source>
      <translation>7 de {suit}|le=le [7 de {suit}]|Le=Le [7 de {suit}]</translation>
    </message>
    <message>
      <source>8 of {suit}</source>
      <translation>8 de {suit}|le=le [8 de {suit}]|Le=Le [8 de {suit}]</translation>
    </message>
    <message>
      <source>9 of {suit}</source>
      <translation>9 de {suit}|le=le [9 de {suit}]|Le=Le [9 de {suit}]</translation>
    </message>
    <message>
      <source>A board in JSON must be well formed, and have lists of cards under 'tableau piles'</source>
      <translation>Un tableau en JSON doit être bien formé et contenir des listes de cartes sous « tableau piles »</translation>
    </message>
    <message>
      <source>A card can lie on only one other. Find that one before you use a cell.</source>
      <translation>Une carte ne peut se poser que sur une seule autre. Repérez-la avant d’utiliser une cellule.</translation>
    </message>
    <message>
      <source>A card goes home by itself as soon as it can, since nothing can need it then.</source>
      <translation>Une carte monte toute seule dès qu’elle le peut, car plus rien ne peut alors en avoir besoin.</translation>
    </message>
    <message>
      <source>A card goes on any card one higher, whatever its colour.</source>
      <translation>Une carte se pose sur toute carte de rang immédiatement supérieur, rouge ou noire.</translation>
    </message>
    <message>
      <source>A card goes on any card one higher. An emptied column stays closed.</source>
      <translation>Une carte se pose sur toute carte immédiatement supérieure. Une colonne vidée reste fermée.</translation>
    </message>
    <message>
      <source>A card goes on any uncovered card that is one higher: the {card} on any 8.</source>
      <translation>Une carte se pose sur toute carte dégagée immédiatement supérieure : {card:le} sur n’importe quel 8.</translation>
    </message>
    <message>
      <source>A card goes on one a rank higher and of the other colour: the {card} on an 8 of Clubs or Spades.</source>
      <translation>Une carte se pose sur une carte de rang immédiatement supérieur et de l’autre couleur : {card:le} sur un 8 de trèfle ou de pique.</translation>
    </message>
    <message>
      <source>A card goes on one higher, of the other colour.</source>
      <translation>Une carte se pose sur une carte immédiatement supérieure, de l’autre couleur.</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit.</source>
      <translation>Une carte ne se pose que sur la carte immédiatement supérieure de sa famille.</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit: the {card} on the {host}.</source>
      <translation>Une carte ne se pose que sur la carte immédiatement supérieure de sa famille : {card:le} sur {host:le}.</translation>
    </message>
    <message>
      <source>A card that is home never comes back, so that choice can decide a game.</source>
      <translation>Une carte montée ne redescend jamais : ce choix peut donc décider d’une partie.</translation>
    </message>
    <message>
      <source>A card that is home stays there</source>
      <translation>Une carte montée reste sur sa fondation</translation>
    </message>
    <message>
      <source>A card that lies on a lower one of its suit must move before that suit can finish.</source>
      <translation>Une carte posée sur une plus petite de sa famille doit bouger pour que cette famille puisse se terminer.</translation>
    </message>
    <message>
      <source>A cell holds only one card</source>
      <translation>Une cellule ne contient qu’une carte</translation>
    </message>
    <message>
      <source>A cell is a place to park any one card.</source>
      <translation>Une cellule est une place où mettre de côté une carte, n’importe laquelle.</translation>
    </message>
    <message>
      <source>A cell is only lent. When its card fits on a column, you can have the cell back.</source>
      <translation>Une cellule n’est que prêtée : vous pouvez la récupérer dès que sa carte trouve place sur une colonne.</translation>
    </message>
    <message>
      <source>A chart begins with your next win of a deal at the first attempt.</source>
      <translation>Un graphique commencera à votre prochaine victoire au premier essai.</translation>
    </message>
    <message>
      <source>A close relative of Baker's Game, named for its eight cells.</source>
      <translation>Ce proche parent de Baker’s Game doit son nom à ses huit cellules.</translation>
    </message>
    <message>
      <source>A column that is emptied can never be filled again.</source>
      <translation>Une colonne vidée ne peut plus jamais être occupée.</translation>
    </message>
    <message>
      <source>A custom board does not count in the statistics.</source>
      <translation>Un tableau personnalisé ne compte pas dans les statistiques.</translation>
    </message>
    <message numerus="yes">
      <source>A daily streak of %n day(s)</source>
      <translation>
        <numerusform>Série quotidienne de %n jour</numerusform>
        <numerusform>Série quotidienne de %n jours</numerusform>
      </translation>
    </message>
    <message>
      <source>A few minutes, on the table</source>
      <translation>Quelques minutes, cartes en main</translation>
    </message>
    <message>
      <source>A game counts from your first move. Giving it up for another deal is a loss, unless the deal could never be won. Restarting, switching games and quitting are free.</source>
      <translation>Une partie compte dès votre premier coup. L’abandonner pour une autre donne est une défaite, sauf si la donne était impossible à gagner. Recommencer, changer de jeu et quitter ne coûtent rien.</translation>
    </message>
    <message>
      <source>A guess. Look at the {card}.</source>
      <translation>Sans certitude. Regardez {card:le}.</translation>
    </message>
    <message>
      <source>A guess. Try to get the {card} home.</source>
      <translation>Sans certitude. Essayez de monter {card:le}.</translation>
    </message>
    <message>
      <source>A guess. {move}: {reason}</source>
      <translation>Sans certitude. {move}. {reason}</translation>
    </message>
    <message>
      <source>A harder one</source>
      <translation>Un problème plus difficile</translation>
    </message>
    <message>
      <source>A hint counts as help</source>
      <translation>Un indice compte comme une aide</translation>
    </message>
    <message>
      <source>A later try</source>
      <translation>Nouvel essai</translation>
    </message>
    <message>
      <source>A move that only prepares</source>
      <translation>Un coup de préparation</translation>
    </message>
    <message>
      <source>A much easier one</source>
      <translation>Un problème bien plus facile</translation>
    </message>
    <message>
      <source>A much harder one</source>
      <translation>Un problème bien plus difficile</translation>
    </message>
    <message>
      <source>A new best time</source>
      <translation>Nouveau record de temps</translation>
    </message>
    <message>
      <source>A new language takes effect when Baker next starts.</source>
      <translation>La nouvelle langue s’appliquera au prochain démarrage de Baker.</translation>
    </message>
    <message>
      <source>A new rating takes big steps, until Baker knows you better.</source>
      <translation>Un nouveau classement varie beaucoup, le temps que Baker vous connaisse mieux.</translation>
    </message>
    <message>
      <source>A past day can be played, but it does not mend the streak.</source>
      <translation>Vous pouvez jouer la donne d’un jour passé, mais cela ne rétablit pas la série.</translation>
    </message>
    <message>
      <source>A past day's deal does not mend the streak.</source>
      <translation>La donne d’un jour passé ne rétablit pas la série.</translation>
    </message>
    <message>
      <source>A past game</source>
      <translation>Une partie passée</translation>
    </message>
    <message>
      <source>A perfect game!</source>
      <translation>Une partie parfaite !</translation>
    </message>
    <message>
      <source>A picture's bright parts are dimmed, so that the cards and words stand out.</source>
      <translation>Les zones claires d’une image sont assombries, pour faire ressortir les cartes et le texte.</translation>
    </message>
    <message>
      <source>A position from a real deal, and a goal to reach. Any way that reaches it passes.</source>
      <translation>Une position tirée d’une vraie donne, et un but à atteindre. Toute façon d’y arriver est valable.</translation>
    </message>
    <message>
      <source>A puzzle that you miss waits here.</source>
      <translation>Les problèmes ratés vous attendent ici.</translation>
    </message>
    <message>
      <source>A row that is emptied can never be filled again.</source>
      <translation>Une rangée vidée ne peut plus jamais être occupée.</translation>
    </message>
    <message>
      <source>A row's outer card is the one farthest from the home piles. In a narrow window the rows hang down as columns, and it is the lowest one.</source>
      <translation>La carte extérieure d’une rangée est la plus éloignée des fondations. Dans une fenêtre étroite, les rangées s’affichent en colonnes, et c’est alors celle du bas.</translation>
    </message>
    <message>
      <source>A saved file</source>
      <translation>Un fichier enregistré</translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), the last {unaided} without help.</source>
      <translation>
        <numerusform>Série de %n jour. Derniers jours sans aide : {unaided}.</numerusform>
        <numerusform>Série de %n jours. Derniers jours sans aide : {unaided}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), with some help.</source>
      <translation>
        <numerusform>Série de %n jour, avec un peu d’aide.</numerusform>
        <numerusform>Série de %n jours, avec un peu d’aide.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), without help.</source>
      <translation>
        <numerusform>Série de %n jour, sans aide.</numerusform>
        <numerusform>Série de %n jours, sans aide.</numerusform>
      </translation>
    </message>
    <message>
      <source>A stricter relative of FreeCell.</source>
      <translation>Un cousin plus strict de FreeCell.</translation>
    </message>
    <message>
      <source>A traditional solitaire, named for its thirteen columns. It has no connection with Baker's Game.</source>
      <translation>Une réussite traditionnelle, qui doit son nom (« treize à la douzaine ») à ses treize colonnes. Elle n’a aucun lien avec Baker’s Game.</translation>
    </message>
    <message>
      <source>A traditional solitaire. The home piles are the castle, and the rows besiege it.</source>
      <translation>Une réussite traditionnelle. Les fondations sont le château, que les rangées assiègent.</translation>
    </message>
    <message>
      <source>A traditional variant of Baker's Dozen.</source>
      <translation>Une variante traditionnelle de Baker’s Dozen.</translation>
    </message>
    <message>
      <source>A traditional variant of Beleaguered Castle.</source>
      <translation>Une variante traditionnelle du Château assiégé.</translation>
    </message>
    <message>
      <source>A variant of Baker's Dozen. Books and programs differ on its rules.</source>
      <translation>Une variante de Baker’s Dozen. Ses règles varient selon les livres et les logiciels.</translation>
    </message>
    <message>
      <source>A variant that lies between Baker's Dozen and Spanish Patience.</source>
      <translation>Une variante à mi-chemin entre Baker’s Dozen et la Patience espagnole.</translation>
    </message>
    <message>
      <source>A win counts as helped after a hint or a nudge, going back to a winnable position, the solution, Study, or being told that it is lost. Help stays with the deal, however often you play it. Undo is free.</source>
      <translation>Une victoire est dite « avec aide » après un indice, une piste, un retour à une position gagnable, la solution, l’analyse ou l’annonce que la partie est perdue. L’aide reste attachée à la donne, même si vous la rejouez. Annuler ne coûte rien.</translation>
    </message>
    <message numerus="yes">
      <source>A win in %n move(s) earns the third star.</source>
      <translation>
        <numerusform>Gagner en %n coup rapporte la troisième étoile.</numerusform>
        <numerusform>Gagner en %n coups rapporte la troisième étoile.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A win in at most %n move(s) earns the second star.</source>
      <translation>
        <numerusform>Gagner en %n coup au plus rapporte la deuxième étoile.</numerusform>
        <numerusform>Gagner en %n coups au plus rapporte la deuxième étoile.</numerusform>
      </translation>
    </message>
    <message>
      <source>A win of this deal will still count. It will be marked as helped, and set no record. Undo is always free. Baker says this only once.</source>
      <translation>Une victoire sur cette donne comptera quand même. Elle sera dite « avec aide » et n’établira aucun record. Annuler ne coûte jamais rien. Baker ne le dit qu’une fois.</translation>
    </message>
    <message>
      <source>A&amp;nimation</source>
      <translation>A&amp;nimation</translation>
    </message>
    <message>
      <source>About {share} of the deals can be won.</source>
      <translation>Environ {share} des donnes sont gagnables.</translation>
    </message>
    <message>
      <source>Above your rating</source>
      <translation>Au-dessus de votre classement</translation>
    </message>
    <message>
      <source>Ace of {suit}</source>
      <translation>As de {suit}|le=l’[As de {suit}]|Le=L’[As de {suit}]</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once all four cards one rank lower are home, since nothing can need it then.</source>
      <translation>Les As et les 2 montent tout seuls. Toute autre carte le fait dès que les quatre cartes de rang immédiatement inférieur sont montées, car plus rien ne peut alors en avoir besoin.</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once both cards one rank lower and of the other colour are home, since nothing can need it then.</source>
      <translation>Les As et les 2 montent tout seuls. Toute autre carte le fait dès que les deux cartes de rang immédiatement inférieur et de l’autre couleur sont montées, car plus rien ne peut alors en avoir besoin.</translation>
    </message>
    <message>
      <source>After move {number}, {move}</source>
      <translation>Après le coup {number} ({move})</translation>
    </message>
    <message>
      <source>After sending the {card} home</source>
      <translation>Après avoir monté {card:le}</translation>
    </message>
    <message>
      <source>After the suggested move, {move}</source>
      <translation>Après le coup suggéré, {move}</translation>
    </message>
    <message>
      <source>After trying to send the {card} home</source>
      <translation>Après avoir essayé de monter {card:le}</translation>
    </message>
    <message>
      <source>After trying {move} as move {number}</source>
      <translation>Après l’essai de « {move} » au coup {number}</translation>
    </message>
    <message>
      <source>After {move}, the game cannot be won.</source>
      <translation>Après « {move} », la partie n’est pas gagnable.</translation>
    </message>
    <message>
      <source>After {move}, the puzzle cannot be solved.</source>
      <translation>Après « {move} », le problème ne peut plus être résolu.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Tous les jeux</translation>
    </message>
    <message>
      <source>Also there twice: {cards}</source>
      <translation>Également en double : {cards}</translation>
    </message>
    <message>
      <source>An &amp;empty column takes</source>
      <translation>Une colonne &amp;vide accepte</translation>
    </message>
    <message>
      <source>An easier deal: {level}</source>
      <translation>Donne plus facile : {level}</translation>
    </message>
    <message>
      <source>An easier one</source>
      <translation>Un problème plus facile</translation>
    </message>
    <message>
      <source>An empty column</source>
      <translation>Une colonne vide</translation>
    </message>
    <message>
      <source>An empty column cannot be filled</source>
      <translation>Rien ne peut occuper une colonne vide</translation>
    </message>
    <message>
      <source>An empty column is worth more than a cell: it takes any card, or several in order.</source>
      <translation>Une colonne vide vaut plus qu’une cellule : elle accepte toute carte, ou plusieurs qui se suivent.</translation>
    </message>
    <message>
      <source>An empty column takes any card, not only a King. While it stays empty, your runs can be twice as long. Put the {card} there to free the {nine}.</source>
      <translation>Une colonne vide accepte toute carte, pas seulement un Roi. Tant qu’elle reste vide, vos suites peuvent être deux fois plus longues. Posez-y {card:le} pour libérer {nine:le}.</translation>
    </message>
    <message>
      <source>An empty row cannot be filled</source>
      <translation>Rien ne peut occuper une rangée vide</translation>
    </message>
    <message numerus="yes">
      <source>An example and %n puzzle(s)</source>
      <translation>
        <numerusform>Un exemple et %n problème</numerusform>
        <numerusform>Un exemple et %n problèmes</numerusform>
      </translation>
    </message>
    <message>
      <source>Another Baker is open, and does not answer.</source>
      <translation>Un autre Baker est ouvert, et ne répond pas.</translation>
    </message>
    <message>
      <source>Another game</source>
      <translation>Autre jeu</translation>
    </message>
    <message>
      <source>Another puzzle</source>
      <translation>Autre problème</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Peu importe</translation>
    </message>
    <message>
      <source>Any card</source>
      <translation>Toute carte</translation>
    </message>
    <message>
      <source>Any card can start an empty column.</source>
      <translation>Toute carte peut occuper une colonne vide.</translation>
    </message>
    <message>
      <source>Any card can start an empty row.</source>
      <translation>Toute carte peut occuper une rangée vide.</translation>
    </message>
    <message>
      <source>Any position</source>
      <translation>Position libre</translation>
    </message>
    <message>
      <source>Any win earns a star. One and a half times the fewest moves earns two, and the proved fewest three. Stars won with help are hollow. Three without help are a perfect game.</source>
      <translation>Toute victoire rapporte une étoile. Jusqu’à une fois et demie le minimum de coups, elle en rapporte deux, et trois avec le minimum prouvé. Les étoiles gagnées avec aide sont creuses. Trois étoiles sans aide font une partie parfaite.</translation>
    </message>
    <message>
      <source>Art Cabral wrote it for the Macintosh. The towers are its cells.</source>
      <translation>Art Cabral l’a écrit pour le Macintosh. Les tours (« towers ») sont ses cellules.</translation>
    </message>
    <message>
      <source>As in Klondike, a card goes on one that is a rank higher and of the other colour. Put the {card} on the {host}.</source>
      <translation>Comme au Klondike, une carte se pose sur une carte de rang immédiatement supérieur et de l’autre couleur. Posez {card:le} sur {host:le}.</translation>
    </message>
    <message>
      <source>As text, each by its card.</source>
      <translation>En texte, chacun désigné par sa carte.</translation>
    </message>
    <message>
      <source>At the start</source>
      <translation>Au début</translation>
    </message>
    <message>
      <source>At the table, the M key turns the sound off and on.</source>
      <translation>À la table, la touche M coupe et rétablit le son.</translation>
    </message>
    <message>
      <source>Automatic moves</source>
      <translation>Coups automatiques</translation>
    </message>
    <message>
      <source>Average time</source>
      <translation>Temps moyen</translation>
    </message>
    <message>
      <source>Back</source>
      <comment>of a card</comment>
      <translation>Dos</translation>
    </message>
    <message>
      <source>Back at move {number}. From here the game can be won</source>
      <translation>Retour au coup {number}. D’ici, la partie est gagnable</translation>
    </message>
    <message>
      <source>Back at the start. Redo brings your moves back</source>
      <translation>Retour au début. « Rétablir » ramène vos coups</translation>
    </message>
    <message>
      <source>Back from home: {cards}</source>
      <translation>Retour des fondations : {cards}</translation>
    </message>
    <message>
      <source>Back to game</source>
      <translation>Ma partie</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>Retour à la table</translation>
    </message>
    <message>
      <source>Back to your game</source>
      <translation>Retour à votre partie</translation>
    </message>
    <message>
      <source>Baker cannot keep a copy of your picture: {cause}</source>
      <translation>Baker ne peut pas garder une copie de votre image : {cause}</translation>
    </message>
    <message>
      <source>Baker cannot keep your games in {folder}</source>
      <translation>Baker ne peut pas garder vos parties dans {folder}</translation>
    </message>
    <message>
      <source>Baker cannot read which data folder you chose. Choose it again in Settings.</source>
      <translation>Baker ne parvient pas à lire quel dossier de données vous avez choisi. Choisissez-le à nouveau dans les réglages.</translation>
    </message>
    <message>
      <source>Baker cannot read {name}: {cause}</source>
      <translation>Baker ne peut pas lire {name} : {cause}</translation>
    </message>
    <message>
      <source>Baker cannot remove its copy of your picture: {cause}</source>
      <translation>Baker ne peut pas supprimer sa copie de votre image : {cause}</translation>
    </message>
    <message>
      <source>Baker cannot save just now ({reason}). Play on: saving resumes when it can.</source>
      <translation>Baker ne peut pas enregistrer pour le moment ({reason}). Continuez à jouer : l’enregistrement reprendra dès que possible.</translation>
    </message>
    <message>
      <source>Baker could not find a useful move here</source>
      <translation>Baker n’a pas trouvé de coup utile ici</translation>
    </message>
    <message>
      <source>Baker could not make a puzzle of that mistake.</source>
      <translation>Baker n’a pas pu tirer un problème de cette erreur.</translation>
    </message>
    <message>
      <source>Baker could not work out whether this can be won</source>
      <translation>Baker n’a pas pu déterminer si la partie est gagnable</translation>
    </message>
    <message>
      <source>Baker looks for {folder} each time it starts. Settings can choose another folder.</source>
      <translation>Baker cherche {folder} à chaque démarrage. Les réglages permettent de choisir un autre dossier.</translation>
    </message>
    <message>
      <source>Baker played this one, so it does not count as your win.</source>
      <translation>C’est Baker qui a joué : cette victoire ne vous est pas comptée.</translation>
    </message>
    <message>
      <source>Baker plays the game to its end, and that will not count as your win.</source>
      <translation>Baker joue la partie jusqu’au bout, et cette victoire ne vous sera pas comptée.</translation>
    </message>
    <message>
      <source>Baker ran into an unexpected error.</source>
      <translation>Baker a rencontré une erreur inattendue.</translation>
    </message>
    <message>
      <source>Baker uses no network. Save the file first, and then drop it here.</source>
      <translation>Baker n’utilise pas le réseau. Enregistrez d’abord le fichier, puis déposez-le ici.</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>Baker’s Dozen</translation>
    </message>
    <message>
      <source>Baker's Dozen made easier: any card fills an empty column.</source>
      <translation>Baker’s Dozen en plus facile : toute carte peut occuper une colonne vide.</translation>
    </message>
    <message>
      <source>Baker's Dozen made harder: ten longer columns, and two Aces already home.</source>
      <translation>Baker’s Dozen en plus dur : dix colonnes plus longues, et deux As déjà montés.</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Baker’s Game</translation>
    </message>
    <message>
      <source>Baker's copy of your picture is missing or damaged. You can choose the picture again under View, Cards and Table.</source>
      <translation>La copie de votre image gardée par Baker est introuvable ou endommagée. Vous pouvez choisir l’image à nouveau dans Affichage, Cartes et table.</translation>
    </message>
    <message>
      <source>Banknote</source>
      <translation>Billet</translation>
    </message>
    <message>
      <source>Before move {number}</source>
      <translation>Avant le coup {number}</translation>
    </message>
    <message>
      <source>Before sending the {card} home</source>
      <translation>Avant de monter {card:le}</translation>
    </message>
    <message>
      <source>Before you move, see where each of those cards could go.</source>
      <translation>Avant de jouer, voyez où chacune de ces cartes pourrait aller.</translation>
    </message>
    <message>
      <source>Before you send a card home, ask whether a lower card still needs to lie on it.</source>
      <translation>Avant de monter une carte, demandez-vous si une plus petite doit encore s’y poser.</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>Château assiégé</translation>
    </message>
    <message>
      <source>Beleaguered Castle made easier: cards that fit go home during the deal.</source>
      <translation>Le Château assiégé en plus facile : les cartes qui le peuvent montent dès la distribution.</translation>
    </message>
    <message>
      <source>Beleaguered Castle made harder: the Aces must be dug out too.</source>
      <translation>Le Château assiégé en plus dur : il faut aussi dégager les As.</translation>
    </message>
    <message>
      <source>Below your rating</source>
      <translation>En dessous de votre classement</translation>
    </message>
    <message>
      <source>Best known</source>
      <translation>Meilleur connu</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Meilleure série</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Meilleur temps</translation>
    </message>
    <message numerus="yes">
      <source>Better at move {number}: send %n card(s) home, then {move}. {reason}</source>
      <translation>
        <numerusform>Mieux au coup {number} : monter %n carte, puis {move}. {reason}</numerusform>
        <numerusform>Mieux au coup {number} : monter %n cartes, puis {move}. {reason}</numerusform>
      </translation>
    </message>
    <message>
      <source>Better at move {number}: send every card home.</source>
      <translation>Mieux au coup {number} : monter toutes les cartes.</translation>
    </message>
    <message>
      <source>Better at move {number}: {card} home, then {move}. {reason}</source>
      <translation>Mieux au coup {number} : monter {card:le}, puis {move}. {reason}</translation>
    </message>
    <message>
      <source>Better at move {number}: {move}. {reason}</source>
      <translation>Mieux au coup {number} : {move}. {reason}</translation>
    </message>
    <message>
      <source>Bold</source>
      <translation>Contrasté</translation>
    </message>
    <message>
      <source>Bookmark</source>
      <translation>Signet</translation>
    </message>
    <message>
      <source>Bookmarked</source>
      <translation>Avec signet</translation>
    </message>
    <message>
      <source>Bring a card back from a cell</source>
      <translation>Sortez une carte d’une cellule</translation>
    </message>
    <message>
      <source>Bring all 52 cards home: each home pile takes one suit, in order from Ace to King. A card that is home stays there.</source>
      <translation>Montez les 52 cartes sur les fondations : chacune reçoit une famille, dans l’ordre, de l’As au Roi. Une carte montée y reste.</translation>
    </message>
    <message>
      <source>By level</source>
      <translation>Par niveau</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
      <source>Calendar</source>
      <translation>Calendrier</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <translation>Cartes et table</translation>
    </message>
    <message>
      <source>Cards and Table (V) has other decks, backs and tables, and a left-handed layout.</source>
      <translation>« Cartes et table » (V) propose d’autres paquets, dos et tables, et une disposition pour gaucher.</translation>
    </message>
    <message>
      <source>Cards in order, called a run, move as one. Each free cell lets one more card come along.</source>
      <translation>Des cartes dans l’ordre forment une suite, qui se déplace d’un bloc. Chaque cellule libre permet une carte de plus.</translation>
    </message>
    <message>
      <source>Cards that lie on one another in order are a run, and move together. A run can be one card longer than the number of free cells.</source>
      <translation>Des cartes posées l’une sur l’autre dans l’ordre forment une suite, et se déplacent ensemble : autant de cartes que de cellules libres, plus une.</translation>
    </message>
    <message>
      <source>Cell {number}</source>
      <translation>Cellule {number}</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Les cellules</translation>
    </message>
    <message>
      <source>Challenge {pips}</source>
      <comment>diamonds follow, from one to four</comment>
      <translation>Défi {pips}</translation>
    </message>
    <message>
      <source>Challenge: {step} of {steps}</source>
      <translation>Défi : {step} sur {steps}</translation>
    </message>
    <message>
      <source>Check column {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>Vérifiez la colonne {number} : aucune donne de ce jeu ne peut amener {card:le} à cette place.</translation>
    </message>
    <message>
      <source>Check row {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>Vérifiez la rangée {number} : aucune donne de ce jeu ne peut amener {card:le} à cette place.</translation>
    </message>
    <message>
      <source>Check what a move covers</source>
      <translation>Regardez ce qu’un coup recouvre</translation>
    </message>
    <message>
      <source>Checking that the game can still be won…</source>
      <translation>Baker vérifie que la partie reste gagnable…</translation>
    </message>
    <message>
      <source>Choose &amp;Folder…</source>
      <translation>Choisir un &amp;dossier…</translation>
    </message>
    <message>
      <source>Choose Undo to go on with the lesson.</source>
      <translation>Choisissez « Annuler » pour continuer la leçon.</translation>
    </message>
    <message>
      <source>Choose a Folder for Your Games</source>
      <translation>Choisir un dossier pour vos parties</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Choisir une image</translation>
    </message>
    <message>
      <source>Choose another game, or how hard your deals are</source>
      <translation>Choisir un autre jeu, ou le niveau de vos donnes</translation>
    </message>
    <message>
      <source>Choose another picture…</source>
      <translation>Choisir une autre image…</translation>
    </message>
    <message>
      <source>Choose the place that hides least</source>
      <translation>Choisissez la place qui cache le moins</translation>
    </message>
    <message>
      <source>Choose the right place</source>
      <translation>Choisissez la bonne place</translation>
    </message>
    <message>
      <source>Circles</source>
      <translation>Cercles</translation>
    </message>
    <message>
      <source>Citadel</source>
      <translation>Citadelle</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>Bordeaux</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>Classique</translation>
    </message>
    <message>
      <source>Clear the table</source>
      <translation>Vider la table</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Clubs</source>
      <comment>in the name of a card</comment>
      <translation>trèfle</translation>
    </message>
    <message>
      <source>Co&amp;ntrols</source>
      <translation>Co&amp;mmandes</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>Colonne {number}</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>Commandes</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copié</translation>
    </message>
    <message>
      <source>Copied a link to this game, with its moves</source>
      <translation>Lien vers cette partie copié, avec ses coups</translation>
    </message>
    <message>
      <source>Copied the board</source>
      <translation>Tableau copié</translation>
    </message>
    <message>
      <source>Copied the moves</source>
      <translation>Coups copiés</translation>
    </message>
    <message>
      <source>Copied your result</source>
      <translation>Résultat copié</translation>
    </message>
    <message>
      <source>Copied {link}</source>
      <translation>Lien copié : {link}</translation>
    </message>
    <message>
      <source>Copy a link to this deal</source>
      <translation>Copier un lien vers cette donne</translation>
    </message>
    <message>
      <source>Copy a link to this puzzle</source>
      <translation>Copier un lien vers ce problème</translation>
    </message>
    <message>
      <source>Copy a link with the moves</source>
      <translation>Copier un lien avec les coups</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Copier le résultat</translation>
    </message>
    <message>
      <source>Copy the board</source>
      <translation>Copier le tableau</translation>
    </message>
    <message>
      <source>Copy the moves</source>
      <translation>Copier les coups</translation>
    </message>
    <message>
      <source>Copy the moves in standard notation</source>
      <translation>Copier les coups en notation standard</translation>
    </message>
    <message>
      <source>Count what covers each Ace</source>
      <translation>Comptez ce qui recouvre chaque As</translation>
    </message>
    <message>
      <source>Course and &amp;Puzzles</source>
      <translation>&amp;Cours et problèmes</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>Perso</translation>
    </message>
    <message>
      <source>Daily</source>
      <comment>the daily deal</comment>
      <translation>Du jour</translation>
    </message>
    <message>
      <source>Daily deal</source>
      <translation>Donne du jour</translation>
    </message>
    <message>
      <source>Daily streak</source>
      <translation>Série quotidienne</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Sombre</translation>
    </message>
    <message>
      <source>Data folder</source>
      <translation>Dossier de données</translation>
    </message>
    <message>
      <source>Deal by Nu&amp;mber…</source>
      <translation>Donne par nu&amp;méro…</translation>
    </message>
    <message>
      <source>Deal by Number</source>
      <translation>Donne par numéro</translation>
    </message>
    <message>
      <source>Deal by number…</source>
      <translation>Donne par numéro…</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Numéro de donne</translation>
    </message>
    <message>
      <source>Deal {place}</source>
      <translation>Donne {place}</translation>
    </message>
    <message>
      <source>Deal, as dealt</source>
      <translation>Donne, telle que distribuée</translation>
    </message>
    <message>
      <source>Deals by their stars</source>
      <translation>Donnes par nombre d’étoiles</translation>
    </message>
    <message>
      <source>Deals run from 1 to {last}</source>
      <translation>Les donnes vont de 1 à {last}</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Paquet</translation>
    </message>
    <message>
      <source>Deep blue</source>
      <translation>Bleu profond</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Détails</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <comment>in the name of a card</comment>
      <translation>carreau</translation>
    </message>
    <message>
      <source>Digs towards the {card}, to put it on the {host}.</source>
      <translation>Aide à dégager {card:le}, qui ira sur {host:le}.</translation>
    </message>
    <message>
      <source>Digs towards the {host}, to put the {card} on it.</source>
      <translation>Aide à dégager {host:le} pour y poser {card:le}.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Masquer</translation>
    </message>
    <message>
      <source>Do not hurry to empty a column</source>
      <translation>Ne vous pressez pas de vider une colonne</translation>
    </message>
    <message>
      <source>Double-tap a home pile, or press S, to send home every card that can go. That can lose the game, if one of them is still needed. One Undo brings them all back.</source>
      <translation>Double-cliquez sur une fondation, ou appuyez sur S, pour monter toutes les cartes possibles. Cela peut faire perdre la partie, si l’une d’elles sert encore. Un seul « Annuler » les ramène toutes.</translation>
    </message>
    <message>
      <source>Drag a card. The places where it can go light up.</source>
      <translation>Faites glisser une carte. Les places où elle peut aller s’allument.</translation>
    </message>
    <message>
      <source>During the deal, a card that can go home goes there.</source>
      <translation>Pendant la distribution, toute carte qui le peut monte aussitôt.</translation>
    </message>
    <message>
      <source>Each King starts beneath the other cards of its column.</source>
      <translation>Au départ, chaque Roi est placé sous les autres cartes de sa colonne.</translation>
    </message>
    <message>
      <source>Each cell, beside the home piles, holds one card.</source>
      <translation>Chaque cellule, à côté des fondations, accueille une carte.</translation>
    </message>
    <message>
      <source>Each dot is a deal won at the first attempt. A hollow one had help.</source>
      <translation>Chaque point est une donne gagnée au premier essai. Il est creux s’il y a eu de l’aide.</translation>
    </message>
    <message>
      <source>Each empty column, other than the one you move to, doubles that length.</source>
      <translation>Chaque colonne vide, hormis celle d’arrivée, double cette longueur.</translation>
    </message>
    <message>
      <source>Each game has a tour of sixty deals, from easy to hard. Shift+T opens it.</source>
      <translation>Chaque jeu a un circuit de soixante donnes, de la plus facile à la plus difficile. Maj+T l’ouvre.</translation>
    </message>
    <message>
      <source>Each game that you finish will be here, with its stars.</source>
      <translation>Chaque partie terminée figurera ici, avec ses étoiles.</translation>
    </message>
    <message>
      <source>Easier</source>
      <translation>Plus facile</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>Eight Off</translation>
    </message>
    <message>
      <source>Empties a column.</source>
      <translation>Vide une colonne.</translation>
    </message>
    <message>
      <source>Empties a row.</source>
      <translation>Vide une rangée.</translation>
    </message>
    <message>
      <source>Empties its column for the {card}.</source>
      <translation>Vide sa colonne pour {card:le}.</translation>
    </message>
    <message>
      <source>Empties its row for the {card}.</source>
      <translation>Vide sa rangée pour {card:le}.</translation>
    </message>
    <message>
      <source>Empty a column</source>
      <translation>Videz une colonne</translation>
    </message>
    <message>
      <source>Empty a column early, and try to get it back each time you use it. Columns without a King are the easiest to empty.</source>
      <translation>Videz tôt une colonne, et tâchez de la récupérer chaque fois que vous l’utilisez. Les colonnes sans Roi sont les plus faciles à vider.</translation>
    </message>
    <message>
      <source>Empty column {number}</source>
      <translation>Videz la colonne {number}</translation>
    </message>
    <message>
      <source>Empty row {number}</source>
      <translation>Videz la rangée {number}</translation>
    </message>
    <message>
      <source>Engraved</source>
      <translation>Gravé</translation>
    </message>
    <message>
      <source>Enter starts the next column.</source>
      <translation>Entrée passe à la colonne suivante.</translation>
    </message>
    <message>
      <source>Enter starts the next row.</source>
      <translation>Entrée passe à la rangée suivante.</translation>
    </message>
    <message>
      <source>Every card can go home.</source>
      <translation>Toutes les cartes peuvent monter.</translation>
    </message>
    <message>
      <source>Every card is home, so there is nothing to play.</source>
      <translation>Toutes les cartes sont montées : il n’y a rien à jouer.</translation>
    </message>
    <message>
      <source>Every card is home.</source>
      <translation>Toutes les cartes sont montées.</translation>
    </message>
    <message>
      <source>Every card is in place.</source>
      <translation>Toutes les cartes sont placées.</translation>
    </message>
    <message>
      <source>Every card is in place. Check that the game is {game}.</source>
      <translation>Toutes les cartes sont placées. Vérifiez que le jeu est bien {game}.</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. Putting the {card} on the {host} empties a column.</source>
      <translation>Toutes les cellules sont pleines, et {other:le} gêne. Poser {card:le} sur {host:le} vide une colonne.</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. The {card} can come back onto the {host}.</source>
      <translation>Toutes les cellules sont pleines, et {other:le} gêne. {card:Le} peut ressortir sur {host:le}.</translation>
    </message>
    <message>
      <source>Every move to a cell would have lost.</source>
      <translation>Tout coup vers une cellule aurait été perdant.</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Expert</translation>
    </message>
    <message>
      <source>Export Results</source>
      <translation>Exporter les résultats</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rapide</translation>
    </message>
    <message>
      <source>Few deals can be won by these rules, and none was found. This one is unchecked</source>
      <translation>Peu de donnes sont gagnables avec ces règles, et aucune n’a été trouvée. Celle-ci n’est pas vérifiée</translation>
    </message>
    <message>
      <source>Fewest</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Record de coups</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <source>For other solitaire programs.</source>
      <translation>Pour d’autres logiciels de réussites.</translation>
    </message>
    <message>
      <source>ForeCell</source>
      <translation>ForeCell</translation>
    </message>
    <message>
      <source>Four colours</source>
      <translation>Quatre couleurs</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Uses Qt {qt} and PySide6 under the LGPL, version 3.</source>
      <translation>Logiciel libre sous licence MIT. Utilise Qt {qt} et PySide6 sous licence LGPL, version 3.</translation>
    </message>
    <message>
      <source>Free the Aces and 2s early, and keep cells free. An empty column is worth more than a cell. Only eight of the first million deals cannot be won; 11982 is the first.</source>
      <translation>Libérez tôt les As et les 2, et gardez des cellules libres. Une colonne vide vaut plus qu’une cellule. Sur le premier million de donnes, huit seulement sont impossibles ; la première est la 11982.</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>FreeCell</translation>
    </message>
    <message>
      <source>Frees a cell for the {card}.</source>
      <translation>Libère une cellule pour {card:le}.</translation>
    </message>
    <message>
      <source>Frees a cell.</source>
      <translation>Libère une cellule.</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}, once that can take it.</source>
      <translation>Libère {card:le}, qui ira sur {host:le} dès que possible.</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}.</source>
      <translation>Libère {card:le}, qui ira sur {host:le}.</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty column.</source>
      <translation>Libère {card:le}, qui ira en colonne vide.</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty row.</source>
      <translation>Libère {card:le}, qui ira en rangée vide.</translation>
    </message>
    <message>
      <source>From a game of yours, just before the move that lost it</source>
      <translation>Tiré d’une de vos parties, juste avant le coup perdant</translation>
    </message>
    <message>
      <source>From card to card within a pile</source>
      <translation>De carte en carte dans une pile</translation>
    </message>
    <message>
      <source>From deal #{deal}, just before the move that lost it</source>
      <translation>Tiré de la donne n° {deal}, juste avant le coup perdant</translation>
    </message>
    <message>
      <source>From here the game can be won. It was lost by {move}</source>
      <translation>D’ici, la partie est gagnable. Le coup perdant était : {move}</translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and no fewer.</source>
      <translation>
        <numerusform>Depuis le début, cette donne est gagnable en %n coup, pas moins.</numerusform>
        <numerusform>Depuis le début, cette donne est gagnable en %n coups, pas moins.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and perhaps fewer.</source>
      <translation>
        <numerusform>Depuis le début, cette donne est gagnable en %n coup, peut-être moins.</numerusform>
        <numerusform>Depuis le début, cette donne est gagnable en %n coups, peut-être moins.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it cannot be done in %n move(s).</source>
      <translation>
        <numerusform>De là, impossible d’y arriver en %n coup.</numerusform>
        <numerusform>De là, impossible d’y arriver en %n coups.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it takes %n more move(s), with only {left} left.</source>
      <translation>
        <numerusform>De là, il faut encore %n coup, et il ne vous en reste que {left}.</numerusform>
        <numerusform>De là, il faut encore %n coups, et il ne vous en reste que {left}.</numerusform>
      </translation>
    </message>
    <message>
      <source>From your next new deal, the level is: {level}</source>
      <translation>Niveau à partir de la prochaine donne : {level}</translation>
    </message>
    <message>
      <source>G&amp;eneral</source>
      <translation>&amp;Général</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Jeux</translation>
    </message>
    <message>
      <source>Get each suit home to its pile, from Ace to King. {rule}</source>
      <translation>Montez chaque famille sur sa fondation, de l’As au Roi. {rule}</translation>
    </message>
    <message>
      <source>Get every card home: each suit to its own pile, from Ace up to King. All the cards are dealt, and nothing is hidden. Tap the {card}, or drag it there.</source>
      <translation>Montez toutes les cartes : chaque famille sur sa fondation, de l’As au Roi. Tout est distribué, et rien n’est caché. Cliquez sur {card:le}, ou faites glisser cette carte jusqu’à sa fondation.</translation>
    </message>
    <message>
      <source>Get the {card} home</source>
      <translation>Montez {card:le}</translation>
    </message>
    <message numerus="yes">
      <source>Get the {card} home in %n move(s), and keep the game winnable.</source>
      <translation>
        <numerusform>Montez {card:le} en %n coup. La partie doit rester gagnable.</numerusform>
        <numerusform>Montez {card:le} en %n coups. La partie doit rester gagnable.</numerusform>
      </translation>
    </message>
    <message>
      <source>Get the {card} home, and keep the game winnable.</source>
      <translation>Montez {card:le}. La partie doit rester gagnable.</translation>
    </message>
    <message>
      <source>Get the {card} home, and then the rest</source>
      <translation>Montez {card:le}, puis le reste</translation>
    </message>
    <message>
      <source>Get the {card} out of its cell</source>
      <translation>Sortez {card:le} de sa cellule</translation>
    </message>
    <message>
      <source>Getting better</source>
      <translation>Progresser</translation>
    </message>
    <message>
      <source>Give up the game that is waiting?</source>
      <translation>Abandonner la partie en attente ?</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Abandonner votre partie de {game} ?</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Revenir en arrière</translation>
    </message>
    <message>
      <source>Go back and win</source>
      <translation>Revenir et gagner</translation>
    </message>
    <message>
      <source>Go back to a winnable position</source>
      <translation>Revenir à une position gagnable</translation>
    </message>
    <message>
      <source>Go back to where the game could be won</source>
      <translation>Revenir là où la partie était gagnable</translation>
    </message>
    <message>
      <source>Golden fans</source>
      <translation>Éventails d’or</translation>
    </message>
    <message>
      <source>Good Measure</source>
      <translation>Good Measure</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Vert</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>Harder</source>
      <translation>Plus difficile</translation>
    </message>
    <message>
      <source>Hearts</source>
      <comment>in the name of a card</comment>
      <translation>cœur</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Aide</translation>
    </message>
    <message>
      <source>Help: {kinds}</source>
      <translation>Aide : {kinds}</translation>
    </message>
    <message>
      <source>Helps to empty its column for the {card}.</source>
      <translation>Aide à vider sa colonne pour {card:le}.</translation>
    </message>
    <message>
      <source>Helps to empty its row for the {card}.</source>
      <translation>Aide à vider sa rangée pour {card:le}.</translation>
    </message>
    <message>
      <source>Here is the end of another game. Cards in order make a run, which moves as one: one card, and one more for each free cell. Move the {card}, with the {other} on it, to the {host}.</source>
      <translation>Voici la fin d’une autre partie. Des cartes dans l’ordre forment une suite, qui bouge d’un bloc : une carte, plus une par cellule libre. Déplacez {card:le}, avec {other:le} par-dessus, sur {host:le}.</translation>
    </message>
    <message>
      <source>Here is the end of another game. Put the {card} on the {host}.</source>
      <translation>Voici la fin d’une autre partie. Posez {card:le} sur {host:le}.</translation>
    </message>
    <message>
      <source>Here one card covers the {near}, and three cover the {far}.</source>
      <translation>Ici, une carte recouvre {near:le}, et trois recouvrent {far:le}.</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Contraste élevé</translation>
    </message>
    <message>
      <source>Hint (H) shows a move with an arrow, and says why. An arrow with a question mark is a guess. A nudge (Shift+H) lights up only the card to aim for, and Check (C) says whether the game can still be won.</source>
      <translation>« Indice » (H) montre un coup par une flèche, et dit pourquoi. Une flèche avec un point d’interrogation est sans certitude. Une piste (Maj+H) allume seulement la carte à viser, et « Vérifier » (C) dit si la partie est encore gagnable.</translation>
    </message>
    <message>
      <source>Hint and Show me count as a miss.</source>
      <translation>« Indice » et « Montrer » valent un échec.</translation>
    </message>
    <message>
      <source>Hold a card back from home</source>
      <translation>Attendez pour monter une carte</translation>
    </message>
    <message>
      <source>Hold the right button on a card, or press a covered one for a moment, to see it whole and light up the cards that it could go on.</source>
      <translation>Maintenez le bouton droit sur une carte, ou appuyez un instant sur une carte recouverte, pour la voir en entier et allumer les cartes où elle pourrait se poser.</translation>
    </message>
    <message>
      <source>Holding the {card}. It can go to: {targets}</source>
      <translation>Vous tenez {card:le}. Destinations possibles : {targets}</translation>
    </message>
    <message>
      <source>Holding the {card}. It has nowhere to go</source>
      <translation>Vous tenez {card:le}. Aucune destination possible</translation>
    </message>
    <message>
      <source>Home pile for Clubs</source>
      <translation>Fondation de trèfle</translation>
    </message>
    <message>
      <source>Home pile for Diamonds</source>
      <translation>Fondation de carreau</translation>
    </message>
    <message>
      <source>Home pile for Hearts</source>
      <translation>Fondation de cœur</translation>
    </message>
    <message>
      <source>Home pile for Spades</source>
      <translation>Fondation de pique</translation>
    </message>
    <message>
      <source>House Rules</source>
      <translation>Règles maison</translation>
    </message>
    <message>
      <source>House Rules…</source>
      <translation>Règles maison…</translation>
    </message>
    <message>
      <source>House rules…</source>
      <translation>Règles maison…</translation>
    </message>
    <message>
      <source>How hard are your deals?</source>
      <translation>Quel niveau pour vos donnes ?</translation>
    </message>
    <message>
      <source>How the cards are entered</source>
      <translation>Ordre de saisie des cartes</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <source>If Baker takes you back or shows you why, a win counts as helped. Undo and Restart are free.</source>
      <translation>Revenir ainsi ou voir pourquoi compte comme une aide, mais pas « Annuler » ni « Recommencer ».</translation>
    </message>
    <message>
      <source>If a card can go on another, leave the cell for a card that has nowhere else.</source>
      <translation>Si une carte peut se poser sur une autre, gardez la cellule pour celle qui n’a pas d’autre place.</translation>
    </message>
    <message>
      <source>In a cell the {card} cannot take the {guest}.</source>
      <translation>Dans une cellule, {card:le} ne peut pas recevoir {guest:le}.</translation>
    </message>
    <message>
      <source>In all</source>
      <translation>Au total</translation>
    </message>
    <message>
      <source>Indigo linen</source>
      <translation>Lin indigo</translation>
    </message>
    <message>
      <source>It buries the {buried} under the {card}, which cannot go home before it.</source>
      <translation>Ce coup enfouit {buried:le} sous {card:le}, qui ne peut pas monter avant.</translation>
    </message>
    <message>
      <source>It cannot be won in fewer moves.</source>
      <translation>Impossible de gagner en moins de coups.</translation>
    </message>
    <message>
      <source>It is no gain: you have one place fewer to put a card.</source>
      <translation>Vous n’y gagnez rien : c’est une place de moins où poser une carte.</translation>
    </message>
    <message>
      <source>It is not known whether the game can still be won, so this counts neither way.</source>
      <translation>On ne sait pas si la partie est encore gagnable : cela ne compte donc ni pour ni contre vous.</translation>
    </message>
    <message>
      <source>It is not known whether this can be won.</source>
      <translation>On ne sait pas si c’est gagnable.</translation>
    </message>
    <message>
      <source>It is not known whether this can still be solved.</source>
      <translation>On ne sait pas si ce problème peut encore être résolu.</translation>
    </message>
    <message>
      <source>It is not known which move lost it.</source>
      <translation>On ne sait pas quel coup l’a fait perdre.</translation>
    </message>
    <message>
      <source>It is not on the table, but you have begun it: {game}.</source>
      <translation>Elle n’est pas sur la table, mais vous l’avez commencée : {game}.</translation>
    </message>
    <message>
      <source>It is using your games in {folder}. Close it, then start Baker again.</source>
      <translation>Il utilise vos parties dans {folder}. Fermez-le, puis relancez Baker.</translation>
    </message>
    <message>
      <source>It lets twice as many cards move together.</source>
      <translation>Elle permet de déplacer deux fois plus de cartes ensemble.</translation>
    </message>
    <message>
      <source>It opens in Study, to step through.</source>
      <translation>Il ouvre la partie dans l’analyse, coup par coup.</translation>
    </message>
    <message>
      <source>It parts the {card} from the {leader}. They could have moved together, in one move.</source>
      <translation>Ce coup sépare {card:le} et {leader:le}. On aurait pu les déplacer ensemble, en un seul coup.</translation>
    </message>
    <message>
      <source>It stands in for {folder}, which is missing.</source>
      <translation>Il remplace {folder}, qui est introuvable.</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <translation>Elle comptera comme une défaite.</translation>
    </message>
    <message>
      <source>Its moves were not kept.</source>
      <translation>Ses coups n’ont pas été conservés.</translation>
    </message>
    <message>
      <source>Jack of {suit}</source>
      <translation>Valet de {suit}|le=le [Valet de {suit}]|Le=Le [Valet de {suit}]</translation>
    </message>
    <message>
      <source>KPatience decks</source>
      <translation>Paquets KPatience</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>Gardez des cellules libres</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>Clavier</translation>
    </message>
    <message>
      <source>King of {suit}</source>
      <translation>Roi de {suit}|le=le [Roi de {suit}]|Le=Le [Roi de {suit}]</translation>
    </message>
    <message>
      <source>King-only Baker's Game</source>
      <translation>Baker’s Game, Rois seulement</translation>
    </message>
    <message>
      <source>Know the way out of a cell</source>
      <translation>Prévoyez la sortie d’une cellule</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Gros caractères</translation>
    </message>
    <message>
      <source>Lately you are further from the fewest moves. Harder deals can do that.</source>
      <translation>Ces derniers temps, vous êtes plus loin du minimum. Des donnes plus difficiles peuvent l’expliquer.</translation>
    </message>
    <message>
      <source>Le&amp;vel in {game}</source>
      <translation>N&amp;iveau pour {game}</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Apprendre</translation>
    </message>
    <message>
      <source>Learn (L) has a short course, what you are good and weak at, the puzzles that you missed, and puzzles made from your own losing moves.</source>
      <translation>« Apprendre » (L) réunit un petit cours, vos points forts et faibles, les problèmes ratés et des problèmes tirés de vos propres coups perdants.</translation>
    </message>
    <message>
      <source>Learn…</source>
      <translation>Apprendre…</translation>
    </message>
    <message>
      <source>Left-handed layout</source>
      <translation>Disposition pour gaucher</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Leçon</translation>
    </message>
    <message>
      <source>Lesson: {game}</source>
      <translation>Leçon : {game}</translation>
    </message>
    <message numerus="yes">
      <source>Lets the {card} go home in %n move(s).</source>
      <translation>
        <numerusform>Permet de monter {card:le} en %n coup.</numerusform>
        <numerusform>Permet de monter {card:le} en %n coups.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lets the {card} go home.</source>
      <translation>Permet de monter {card:le}.</translation>
    </message>
    <message>
      <source>Light up the cards of a rank. 0 is the 10</source>
      <translation>Éclairer les cartes d’un rang. 0 désigne le 10</translation>
    </message>
    <message>
      <source>Like Baker's Dozen, but a King may move into an empty column.</source>
      <translation>Comme Baker’s Dozen, mais un Roi peut occuper une colonne vide.</translation>
    </message>
    <message>
      <source>Like Baker's Game, with eight cells. Only a King fills a column.</source>
      <translation>Comme Baker’s Game, avec huit cellules. Seul un Roi occupe une colonne vide.</translation>
    </message>
    <message>
      <source>Like Baker's Game, with ten short columns that only a King fills.</source>
      <translation>Comme Baker’s Game, avec dix colonnes courtes. Seul un Roi occupe une colonne vide.</translation>
    </message>
    <message>
      <source>Like FreeCell, but a card goes only on its own suit.</source>
      <translation>Comme FreeCell, mais une carte ne se pose que sur sa propre famille.</translation>
    </message>
    <message>
      <source>Like FreeCell, but the cells start full and only a King fills an empty column.</source>
      <translation>Comme FreeCell, mais les cellules sont pleines au départ et seul un Roi occupe une colonne vide.</translation>
    </message>
    <message>
      <source>Line {line} may be the cells and foundations. If it is, write it as 'Freecells: 6C TD' and 'Foundations: H-A D-3'. If not, start each column with a colon</source>
      <translation>La ligne {line} décrit peut-être les cellules et les fondations. Si oui, écrivez « Freecells: 6C TD » et « Foundations: H-A D-3 ». Sinon, commencez chaque colonne par un deux-points</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is given a second time</source>
      <translation>Ligne {line} : « {word} » figure une seconde fois</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a card</source>
      <translation>Ligne {line} : « {word} » n’est pas une carte</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a foundation such as H-5</source>
      <translation>Ligne {line} : « {word} » n’est pas une fondation telle que H-5</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a label such as 'Freecells:', 'Foundations:' or 'Columns:'</source>
      <translation>Ligne {line} : « {word} » n’est pas un intitulé tel que « Freecells: », « Foundations: » ou « Columns: »</translation>
    </message>
    <message>
      <source>Line {line}: a gap makes these lines rows, but the cards do not stand under one another. Line them up, or write each column on a line that starts with a colon</source>
      <translation>Ligne {line} : un vide indique que ces lignes sont des rangées, mais les cartes ne sont pas les unes sous les autres. Alignez-les, ou écrivez chaque colonne sur une ligne commençant par un deux-points</translation>
    </message>
    <message>
      <source>Line {line}: it is not clear which of these cards belong to the label above. Write them beside the label, as in 'Freecells: 6C TD', or a dash if it has none</source>
      <translation>Ligne {line} : on ne sait pas lesquelles de ces cartes relèvent de l’intitulé au-dessus. Écrivez-les à côté de l’intitulé, comme dans « Freecells: 6C TD », ou mettez un tiret s’il n’en a aucune</translation>
    </message>
    <message numerus="yes">
      <source>Line {line}: too many cards in cells ({count}); {game} has %n cell(s)</source>
      <translation>
        <numerusform>Ligne {line} : trop de cartes dans les cellules ({count}) ; le jeu {game} a %n cellule</numerusform>
        <numerusform>Ligne {line} : trop de cartes dans les cellules ({count}) ; le jeu {game} a %n cellules</numerusform>
      </translation>
    </message>
    <message>
      <source>Line {line}: write each column with its exposed card last, and leave this line out</source>
      <translation>Ligne {line} : écrivez chaque colonne avec sa carte dégagée en dernier, et retirez cette ligne</translation>
    </message>
    <message>
      <source>Line {line}: write the cells and foundations above or below the columns, not beside them</source>
      <translation>Ligne {line} : écrivez les cellules et les fondations au-dessus ou au-dessous des colonnes, pas à côté</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on its foundation</source>
      <translation>Ligne {line} : {card} figure deux fois, ici et sur sa fondation</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on line {first}</source>
      <translation>Ligne {line} : {card} figure deux fois, ici et à la ligne {first}</translation>
    </message>
    <message>
      <source>Linen</source>
      <translation>Lin</translation>
    </message>
    <message>
      <source>Look ahead</source>
      <translation>Anticipez</translation>
    </message>
    <message>
      <source>Look at the {card}.</source>
      <translation>Regardez {card:le}.</translation>
    </message>
    <message>
      <source>Look for a suit that blocks itself</source>
      <translation>Repérez une famille qui se bloque elle-même</translation>
    </message>
    <message>
      <source>Looking for a deal…</source>
      <translation>Recherche d’une donne…</translation>
    </message>
    <message>
      <source>Looking for a solution…</source>
      <translation>Recherche d’une solution…</translation>
    </message>
    <message>
      <source>Looking for the moves that mattered…</source>
      <translation>Recherche des coups décisifs…</translation>
    </message>
    <message>
      <source>Looking for where the game could still be won…</source>
      <translation>Baker cherche où la partie était encore gagnable…</translation>
    </message>
    <message>
      <source>Loses</source>
      <translation>Perd</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdue</translation>
    </message>
    <message>
      <source>Lost</source>
      <comment>a position</comment>
      <translation>Perdue</translation>
    </message>
    <message>
      <source>Makes room to move the {card} with the cards on it.</source>
      <translation>Fait de la place pour déplacer {card:le} et les cartes posées dessus.</translation>
    </message>
    <message>
      <source>Making a puzzle of your losing move…</source>
      <translation>Votre coup perdant devient un problème…</translation>
    </message>
    <message>
      <source>Martin Gardner described it in Scientific American in June 1968. It is the parent of FreeCell.</source>
      <translation>Martin Gardner l’a décrit dans Scientific American en juin 1968. C’est l’ancêtre de FreeCell.</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Manquée</translation>
    </message>
    <message>
      <source>Missed</source>
      <comment>a puzzle</comment>
      <translation>Raté</translation>
    </message>
    <message>
      <source>Missed at the first try</source>
      <translation>Raté au premier essai</translation>
    </message>
    <message>
      <source>Missing from the board: {cards}</source>
      <translation>Il manque au tableau : {cards}</translation>
    </message>
    <message>
      <source>Mocha</source>
      <translation>Moka</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>Autres choix</translation>
    </message>
    <message>
      <source>More help</source>
      <translation>Autres aides</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Plus…</translation>
    </message>
    <message>
      <source>Move a run whole</source>
      <translation>Déplacez une suite d’un bloc</translation>
    </message>
    <message>
      <source>Move the cursor from pile to pile</source>
      <translation>Déplacer le curseur de pile en pile</translation>
    </message>
    <message>
      <source>Move the outer card of a row onto any card one higher. Try to empty a row.</source>
      <translation>Posez la carte extérieure d’une rangée sur toute carte immédiatement supérieure. Essayez de vider une rangée.</translation>
    </message>
    <message>
      <source>Move up to {level}</source>
      <translation>Passer au niveau {level}</translation>
    </message>
    <message>
      <source>Move {number} ({word}) cannot be played. {cause}</source>
      <translation>Le coup {number} ({word}) ne peut pas être joué. {cause}</translation>
    </message>
    <message>
      <source>Move {number} lost the game.</source>
      <translation>Le coup {number} a fait perdre la partie.</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, cost %n move(s)</source>
      <translation>
        <numerusform>Le coup {number}, {move}, a coûté %n coup</numerusform>
        <numerusform>Le coup {number}, {move}, a coûté %n coups</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, loses</source>
      <translation>Le coup {number}, {move}, est perdant</translation>
    </message>
    <message>
      <source>Move {number}, {move}, lost until you undid it</source>
      <translation>Le coup {number}, {move}, était perdant, mais vous l’avez annulé</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, seems to cost %n move(s)</source>
      <translation>
        <numerusform>Le coup {number}, {move}, semble coûter %n coup</numerusform>
        <numerusform>Le coup {number}, {move}, semble coûter %n coups</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, was a good find</source>
      <translation>Le coup {number}, {move}, était bien trouvé</translation>
    </message>
    <message>
      <source>Move {number}: '{word}' is not a move such as 7H&gt;8S or 3a</source>
      <translation>Coup {number} : « {word} » n’est pas un coup tel que 7H&gt;8S ou 3a</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Coups</translation>
    </message>
    <message>
      <source>Moves left</source>
      <translation>Restants</translation>
    </message>
    <message>
      <source>Moves over the fewest</source>
      <translation>Coups au-delà du minimum</translation>
    </message>
    <message>
      <source>Moving</source>
      <translation>Déplacements</translation>
    </message>
    <message>
      <source>Moving a card</source>
      <translation>Déplacer une carte</translation>
    </message>
    <message>
      <source>Moving cards</source>
      <translation>Déplacer les cartes</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Couper le son</translation>
    </message>
    <message>
      <source>Near your rating</source>
      <translation>Proche de votre classement</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Nouvelle</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>Nouvelle donne</translation>
    </message>
    <message>
      <source>New deal, by columns</source>
      <translation>Donne, par colonnes</translation>
    </message>
    <message>
      <source>New deal, by rows</source>
      <translation>Donne, par rangées</translation>
    </message>
    <message>
      <source>New deals</source>
      <translation>Nouvelles donnes</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Suivant</translation>
    </message>
    <message>
      <source>Next card home: {card}</source>
      <translation>Prochaine carte à monter : {card}</translation>
    </message>
    <message>
      <source>Next chapter</source>
      <translation>Chapitre suivant</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>Donne suivante</translation>
    </message>
    <message>
      <source>Next deal of the tour</source>
      <translation>Continuer le circuit</translation>
    </message>
    <message>
      <source>Next key move</source>
      <translation>Coup clé suivant</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Mois suivant</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>Coup suivant</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>Problème suivant</translation>
    </message>
    <message>
      <source>Night sky</source>
      <translation>Ciel étoilé</translation>
    </message>
    <message>
      <source>No card can go home now</source>
      <translation>Aucune carte ne peut monter pour l’instant</translation>
    </message>
    <message>
      <source>No cell is free</source>
      <translation>Aucune cellule n’est libre</translation>
    </message>
    <message>
      <source>No column is empty</source>
      <translation>Aucune colonne n’est vide</translation>
    </message>
    <message>
      <source>No earlier position is known to be winnable</source>
      <translation>On ne connaît aucune position antérieure gagnable</translation>
    </message>
    <message>
      <source>No finished game has been kept yet.</source>
      <translation>Aucune partie terminée n’a encore été conservée.</translation>
    </message>
    <message>
      <source>No more cards can go home.</source>
      <translation>Plus aucune carte ne peut monter.</translation>
    </message>
    <message>
      <source>No row is empty</source>
      <translation>Aucune rangée n’est vide</translation>
    </message>
    <message>
      <source>No sequence of moves gets the {card} home.</source>
      <translation>Aucun enchaînement de coups ne fait monter {card:le}.</translation>
    </message>
    <message>
      <source>No shorter win is known. The third star comes if Baker proves that there is none.</source>
      <translation>On ne connaît pas plus court. La troisième étoile viendra si Baker prouve que c’est le minimum.</translation>
    </message>
    <message>
      <source>No solution was found</source>
      <translation>Aucune solution n’a été trouvée</translation>
    </message>
    <message>
      <source>No stars</source>
      <translation>Aucune étoile</translation>
    </message>
    <message>
      <source>No useful move found yet. Still thinking…</source>
      <translation>Aucun coup utile trouvé pour l’instant. La recherche continue…</translation>
    </message>
    <message>
      <source>None is left. A new losing move will make another.</source>
      <translation>Il n’en reste aucun. Un nouveau coup perdant en créera un autre.</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normale</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>Indéterminé</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Pas encore jouée</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Aucune carte</translation>
    </message>
    <message>
      <source>Nothing goes on an Ace</source>
      <translation>Rien ne se pose sur un As</translation>
    </message>
    <message numerus="yes">
      <source>Now at most %n more card(s) can ever go home.</source>
      <translation>
        <numerusform>Désormais, %n carte au plus pourra encore monter.</numerusform>
        <numerusform>Désormais, %n cartes au plus pourront encore monter.</numerusform>
      </translation>
    </message>
    <message>
      <source>Now four cards can move, and the three from the {card} reach the {host}.</source>
      <translation>Quatre cartes peuvent maintenant bouger, et les trois commençant par {card:le} rejoignent {host:le}.</translation>
    </message>
    <message>
      <source>Now no more cards can ever go home.</source>
      <translation>Désormais, plus aucune carte ne pourra monter.</translation>
    </message>
    <message>
      <source>Now the {card} goes on the {host}, and frees the {low}.</source>
      <translation>Maintenant, {card:le} va sur {host:le} et libère {low:le}.</translation>
    </message>
    <message>
      <source>Now the {card} has a place to go, and frees the {low}.</source>
      <translation>Maintenant, {card:le} a une place où aller et libère {low:le}.</translation>
    </message>
    <message>
      <source>Now the {card} takes a free cell, and frees the {low}.</source>
      <translation>Maintenant, {card:le} prend une cellule libre et libère {low:le}.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Oak</source>
      <translation>Chêne</translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only this one wins.</source>
      <translation>
        <numerusform>Sur %n coup possible, seul celui-ci gagne.</numerusform>
        <numerusform>Sur %n coups possibles, seul celui-ci gagne.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only two win.</source>
      <translation>
        <numerusform>Sur %n coup possible, seuls deux gagnent.</numerusform>
        <numerusform>Sur %n coups possibles, seuls deux gagnent.</numerusform>
      </translation>
    </message>
    <message>
      <source>Of the cards that you could move onto, pick one with nothing low beneath it.</source>
      <translation>Parmi les cartes d’accueil possibles, choisissez-en une qui ne cache aucune petite carte.</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Aucune</translation>
    </message>
    <message>
      <source>Often played</source>
      <translation>Variantes courantes</translation>
    </message>
    <message numerus="yes">
      <source>On the table twice: %n card(s).</source>
      <translation>
        <numerusform>En double sur la table : %n carte.</numerusform>
        <numerusform>En double sur la table : %n cartes.</numerusform>
      </translation>
    </message>
    <message>
      <source>On the table twice: {cards}.</source>
      <translation>En double sur la table : {cards}.</translation>
    </message>
    <message>
      <source>On the {host}, the {card} would take the place that the {other} needs to free the {ace}.</source>
      <translation>Sur {host:le}, {card:le} prendrait la place dont {other:le} a besoin pour libérer {ace:le}.</translation>
    </message>
    <message>
      <source>On to the day's puzzle</source>
      <translation>Passer au problème du jour</translation>
    </message>
    <message>
      <source>One cell is free. The {card} could take it, but the {other} will need it. So the {card} goes on the {host}.</source>
      <translation>Une cellule est libre. {card:Le} pourrait la prendre, mais {other:le} en aura besoin. {card:Le} va donc sur {host:le}.</translation>
    </message>
    <message>
      <source>One cell is left. Should the {first} or the {second} take it? Look at what each would uncover. If you are stuck, choose Hint.</source>
      <translation>Il reste une cellule. Faut-il y mettre {first:le} ou {second:le} ? Regardez ce que chaque carte dégagerait. En cas de blocage, choisissez « Indice ».</translation>
    </message>
    <message>
      <source>One free cell lets two cards move, so the three from the {card} cannot reach the {host}.</source>
      <translation>Une cellule libre permet de déplacer deux cartes : les trois commençant par {card:le} ne peuvent donc pas rejoindre {host:le}.</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>Coup précédent</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>Coup suivant</translation>
    </message>
    <message>
      <source>One small game to finish</source>
      <translation>Une petite partie pour finir</translation>
    </message>
    <message numerus="yes">
      <source>Only %n card(s) can move at once</source>
      <translation>
        <numerusform>Seule %n carte peut bouger à la fois</numerusform>
        <numerusform>Seules %n cartes peuvent bouger à la fois</numerusform>
      </translation>
    </message>
    <message>
      <source>Only a King</source>
      <translation>Un Roi seulement</translation>
    </message>
    <message>
      <source>Only a King can fill an empty column</source>
      <translation>Seul un Roi peut occuper une colonne vide</translation>
    </message>
    <message>
      <source>Only a King can fill an empty row</source>
      <translation>Seul un Roi peut occuper une rangée vide</translation>
    </message>
    <message>
      <source>Only a King can start an empty column.</source>
      <translation>Seul un Roi peut occuper une colonne vide.</translation>
    </message>
    <message>
      <source>Only a King can start an empty row.</source>
      <translation>Seul un Roi peut occuper une rangée vide.</translation>
    </message>
    <message>
      <source>Only a win without help, at the first attempt, sets a record.</source>
      <translation>Seule une victoire sans aide, au premier essai, établit un record.</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so count them before you dig. Empty a column when a King is ready to move in.</source>
      <translation>Seules les cellules libres permettent de déplacer des cartes ensemble : comptez-les avant de dégager une carte. Videz une colonne quand un Roi est prêt à l’occuper.</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so keep some free. Dig for the Aces and 2s, and empty a column when a King is ready to move in.</source>
      <translation>Seules les cellules libres permettent de déplacer des cartes ensemble : gardez-en quelques-unes. Dégagez les As et les 2, et videz une colonne quand un Roi est prêt à l’occuper.</translation>
    </message>
    <message>
      <source>Only one card can move at once</source>
      <translation>Une seule carte peut bouger à la fois</translation>
    </message>
    <message>
      <source>Only the outer card of a row can move.</source>
      <translation>Seule la carte extérieure d’une rangée peut bouger.</translation>
    </message>
    <message>
      <source>Only the uncovered card of a column can move.</source>
      <translation>Seule la carte dégagée d’une colonne peut bouger.</translation>
    </message>
    <message>
      <source>Only your first try counts. Hint and Show me count as a miss.</source>
      <translation>Seul votre premier essai compte. « Indice » et « Montrer » valent un échec.</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>a tour</comment>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <source>Open a Board</source>
      <translation>Ouvrir un tableau</translation>
    </message>
    <message>
      <source>Open a Deck</source>
      <translation>Ouvrir un paquet</translation>
    </message>
    <message>
      <source>Open a deck…</source>
      <translation>Ouvrir un paquet…</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>Ouverture de {name}…</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>Origine</translation>
    </message>
    <message>
      <source>Other Position</source>
      <translation>Autre position</translation>
    </message>
    <message>
      <source>Out of its cell, the {host} can take the {card}.</source>
      <translation>Hors de sa cellule, {host:le} peut recevoir {card:le}.</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Historique</translation>
    </message>
    <message>
      <source>Past games and puzzles</source>
      <translation>Historique des parties et des problèmes</translation>
    </message>
    <message>
      <source>Paul Alfille made it from Baker's Game by letting red go on black. Deal numbers here give the same cards as in Microsoft's FreeCell.</source>
      <translation>Paul Alfille l’a tiré de Baker’s Game en permettant de poser le rouge sur le noir. Les numéros de donne désignent ici les mêmes cartes que dans le FreeCell de Microsoft.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pause</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Parfaite</translation>
    </message>
    <message>
      <source>Pick up or put down a card</source>
      <translation>Prendre ou poser une carte</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Images</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a page</comment>
      <translation>Jouer</translation>
    </message>
    <message>
      <source>Play a puzzle</source>
      <translation>Résoudre un problème</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Rejouer</translation>
    </message>
    <message>
      <source>Play deal {place}</source>
      <translation>Jouer la n° {place}</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>Jouer ce coup</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. An empty column helps only where one King lies on another: moving it gives you a second place for a Queen.</source>
      <translation>Jouez comme à Baker’s Dozen. Une colonne vide n’aide que si un Roi est posé sur un autre : le déplacer offre une seconde place pour une Dame.</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. With fewer places to put a card, each emptied column costs more.</source>
      <translation>Jouez comme à Baker’s Dozen. Avec moins de places où poser une carte, chaque colonne vidée coûte plus cher.</translation>
    </message>
    <message numerus="yes">
      <source>Play it with %n cell(s)</source>
      <translation>
        <numerusform>Jouer avec %n cellule</numerusform>
        <numerusform>Jouer avec %n cellules</numerusform>
      </translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>Jouer d’ici</translation>
    </message>
    <message>
      <source>Play this game</source>
      <translation>Jouer à ce jeu</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Jouées</translation>
    </message>
    <message>
      <source>Portuguese Solitaire</source>
      <translation>Solitaire portugais</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>S’entraîner</translation>
    </message>
    <message>
      <source>Practise it</source>
      <translation>S’entraîner</translation>
    </message>
    <message>
      <source>Practise: {theme}</source>
      <translation>S’entraîner : {theme}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Mois précédent</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progrès</translation>
    </message>
    <message>
      <source>Put the card back, or hide the hint</source>
      <translation>Reposer la carte, ou masquer l’indice</translation>
    </message>
    <message>
      <source>Put the {card} on the {good}. On the {bad} it would bury the {low} deeper.</source>
      <translation>Posez {card:le} sur {good:le}. Sur {bad:le}, cette carte enfouirait davantage {low:le}.</translation>
    </message>
    <message>
      <source>Puzzle</source>
      <translation>Problème</translation>
    </message>
    <message>
      <source>Puzzle of the day</source>
      <translation>Problème du jour</translation>
    </message>
    <message>
      <source>Puzzle {number} of {count}</source>
      <translation>Problème {number} sur {count}</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Problèmes</translation>
    </message>
    <message>
      <source>Puzzles (T) gives you one that suits how well you play. Any moves that reach its goal pass, and only your first try counts. Puzzles are not counted as games.</source>
      <translation>« Problèmes » (T) vous en propose un à votre mesure. Tous les coups qui atteignent le but sont valables, et seul le premier essai compte. Les problèmes ne comptent pas comme des parties.</translation>
    </message>
    <message>
      <source>Puzzles to retry</source>
      <translation>Problèmes à refaire</translation>
    </message>
    <message>
      <source>Queen of {suit}</source>
      <translation>Dame de {suit}|le=la [Dame de {suit}]|Le=La [Dame de {suit}]</translation>
    </message>
    <message>
      <source>Rated {rating}</source>
      <translation>Classé {rating}</translation>
    </message>
    <message>
      <source>Rating so far</source>
      <translation>Classement provisoire</translation>
    </message>
    <message>
      <source>Read the note on the table, and choose its button to go on.</source>
      <translation>Lisez la note sur la table, puis choisissez son bouton pour continuer.</translation>
    </message>
    <message>
      <source>Red on black, with four cells in which to park a card.</source>
      <translation>Rouge sur noir, avec quatre cellules où mettre une carte de côté.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rétablir</translation>
    </message>
    <message>
      <source>Remove your picture</source>
      <translation>Retirer votre image</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Rejouer</translation>
    </message>
    <message>
      <source>Reset the statistics of: {scope}?</source>
      <translation>Effacer les statistiques de « {scope} » ?</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>Resume deal {place}</source>
      <translation>Reprendre la n° {place}</translation>
    </message>
    <message>
      <source>Rising as you win</source>
      <translation>Progressif</translation>
    </message>
    <message>
      <source>Rosette</source>
      <translation>Rosace</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Rangée {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Règles</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Les suites</translation>
    </message>
    <message>
      <source>S&amp;maller Text</source>
      <translation>Ré&amp;duire le texte</translation>
    </message>
    <message>
      <source>Save a cell for later</source>
      <translation>Gardez une cellule pour plus tard</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
      <source>Save the Game</source>
      <translation>Enregistrer la partie</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>Fichier {name} enregistré</translation>
    </message>
    <message>
      <source>Saving failed too.</source>
      <translation>L’enregistrement a échoué lui aussi.</translation>
    </message>
    <message>
      <source>Scroll the report and the moves</source>
      <translation>Faire défiler le bilan et les coups</translation>
    </message>
    <message>
      <source>Se&amp;ttings…</source>
      <translation>Ré&amp;glages…</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Seahaven Towers</translation>
    </message>
    <message>
      <source>Search by deal number</source>
      <translation>Chercher un n° de donne</translation>
    </message>
    <message>
      <source>Searching your games: {done} of {total}</source>
      <translation>Examen de vos parties : {done} sur {total}</translation>
    </message>
    <message>
      <source>See the whole tour</source>
      <translation>Voir tout le circuit</translation>
    </message>
    <message>
      <source>Send Rest &amp;Home</source>
      <translation>&amp;Monter le reste</translation>
    </message>
    <message>
      <source>Send home every card that can go</source>
      <translation>Monter toutes les cartes possibles</translation>
    </message>
    <message>
      <source>Send it to a friend. Pasted into Baker, it deals the same cards.</source>
      <translation>À envoyer à un ami. Collé dans Baker, il distribue les mêmes cartes.</translation>
    </message>
    <message>
      <source>Send safe cards home &amp;automatically</source>
      <translation>Montée &amp;auto des cartes sans risque</translation>
    </message>
    <message>
      <source>Send the rest home</source>
      <translation>Montez le reste</translation>
    </message>
    <message>
      <source>Sending a card home is free, so it is not counted.</source>
      <translation>Monter une carte ne coûte rien : ce coup n’est pas compté.</translation>
    </message>
    <message>
      <source>Sending a card home is free, so only your other moves are counted. Beside the count stands the fewest that win the deal, with ~ while that is only the best known.</source>
      <translation>Monter une carte ne coûte rien : seuls vos autres coups sont comptés. À côté du compteur figure le minimum pour gagner la donne, précédé de ~ tant que ce n’est que le meilleur résultat connu.</translation>
    </message>
    <message>
      <source>Sending a card home is free.</source>
      <translation>Monter une carte ne compte pas comme un coup.</translation>
    </message>
    <message>
      <source>Sending a card home is free. Only your other moves are counted.</source>
      <translation>Monter une carte ne coûte rien. Seuls vos autres coups sont comptés.</translation>
    </message>
    <message>
      <source>Sending a card home is free. The small number beside your moves is the fewest known to win, and not a limit.</source>
      <translation>Monter une carte ne coûte rien. Le petit nombre à côté de vos coups est le meilleur résultat connu, et non une limite.</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home cost %n move(s)</source>
      <translation>
        <numerusform>Monter {card:le} a coûté %n coup</numerusform>
        <numerusform>Monter {card:le} a coûté %n coups</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home loses</source>
      <translation>Monter {card:le} est perdant</translation>
    </message>
    <message>
      <source>Sending the {card} home lost the game.</source>
      <translation>Monter {card:le} a fait perdre la partie.</translation>
    </message>
    <message>
      <source>Sending the {card} home lost until you undid it</source>
      <translation>Monter {card:le} était perdant, mais vous avez annulé ce coup</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home seems to cost %n move(s)</source>
      <translation>
        <numerusform>Monter {card:le} semble coûter %n coup</numerusform>
        <numerusform>Monter {card:le} semble coûter %n coups</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home was a good find</source>
      <translation>Monter {card:le} était bien trouvé</translation>
    </message>
    <message numerus="yes">
      <source>Sends %n card(s) home.</source>
      <translation>
        <numerusform>Fait monter %n carte.</numerusform>
        <numerusform>Fait monter %n cartes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Sent home: {cards}</source>
      <translation>En fondation : {cards}</translation>
    </message>
    <message>
      <source>Set Up a Posi&amp;tion…</source>
      <translation>&amp;Saisir une position…</translation>
    </message>
    <message>
      <source>Set Up a Position</source>
      <translation>Saisir une position</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Réglages</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Partager</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Afficher</translation>
    </message>
    <message>
      <source>Show S&amp;olution</source>
      <translation>Voir la &amp;solution</translation>
    </message>
    <message>
      <source>Show a good move. This counts as help</source>
      <translation>Montrer un bon coup. Cela compte comme une aide</translation>
    </message>
    <message>
      <source>Show how to win</source>
      <translation>Voir comment gagner</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Montrer</translation>
    </message>
    <message>
      <source>Show me why</source>
      <translation>Voir pourquoi</translation>
    </message>
    <message>
      <source>Show the better move</source>
      <translation>Voir un meilleur coup</translation>
    </message>
    <message>
      <source>Show the losing move</source>
      <translation>Voir le coup perdant</translation>
    </message>
    <message>
      <source>Show the solution?</source>
      <translation>Voir la solution ?</translation>
    </message>
    <message>
      <source>Showing the solution.</source>
      <translation>Lecture de la solution.</translation>
    </message>
    <message>
      <source>Sixty deals, from easy to hard</source>
      <translation>Soixante donnes, de facile à difficile</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Passer</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Ardoise</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lente</translation>
    </message>
    <message numerus="yes">
      <source>So far, so good, with %n move(s) left.</source>
      <translation>
        <numerusform>Jusqu’ici, tout va bien. Il reste %n coup.</numerusform>
        <numerusform>Jusqu’ici, tout va bien. Il reste %n coups.</numerusform>
      </translation>
    </message>
    <message>
      <source>So far, so good.</source>
      <translation>Jusqu’ici, tout va bien.</translation>
    </message>
    <message>
      <source>Solitaires with every card face up.</source>
      <translation>Des réussites où toutes les cartes sont visibles.</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <translation>Solution vue</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <comment>a count of games</comment>
      <translation>Solutions vues</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Donne résolue</translation>
    </message>
    <message>
      <source>Solved</source>
      <comment>a puzzle</comment>
      <translation>Résolu</translation>
    </message>
    <message>
      <source>Solved at a later try</source>
      <translation>Résolu après plusieurs essais</translation>
    </message>
    <message>
      <source>Solved at the first try</source>
      <translation>Résolu au premier essai</translation>
    </message>
    <message>
      <source>Solved at the first try: {solved} of {tried}</source>
      <translation>Résolus au premier essai : {solved} sur {tried}</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Résolu !</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Son</translation>
    </message>
    <message>
      <source>Sound is off</source>
      <translation>Son coupé</translation>
    </message>
    <message>
      <source>Sound is on</source>
      <translation>Son activé</translation>
    </message>
    <message>
      <source>Spades</source>
      <comment>in the name of a card</comment>
      <translation>pique</translation>
    </message>
    <message>
      <source>Spanish Patience</source>
      <translation>Patience espagnole</translation>
    </message>
    <message>
      <source>Stack cards in order on a King</source>
      <translation>Empilez les cartes dans l’ordre sur un Roi</translation>
    </message>
    <message>
      <source>Standard notation names up to nine columns, and {game} has {columns}</source>
      <translation>La notation standard désigne neuf colonnes au plus, et le jeu {game} en a {columns}</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Étoiles</translation>
    </message>
    <message>
      <source>Stars won with help are hollow.</source>
      <translation>Les étoiles gagnées avec aide sont creuses.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Commencer</translation>
    </message>
    <message>
      <source>Start by getting cards out of the cells: an empty column does not let more cards move together.</source>
      <translation>Commencez par sortir des cartes des cellules : une colonne vide ne permet pas de déplacer plus de cartes ensemble.</translation>
    </message>
    <message>
      <source>Start from My &amp;Game</source>
      <translation>Copier ma &amp;partie</translation>
    </message>
    <message>
      <source>Stay on {level}</source>
      <translation>Rester au niveau {level}</translation>
    </message>
    <message>
      <source>Stay, and Baker saves them as soon as the disk allows.</source>
      <translation>Si vous restez, Baker les enregistrera dès que le disque le permettra.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Un coup</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Étape {number} sur {count}</translation>
    </message>
    <message>
      <source>Still to come</source>
      <translation>À venir</translation>
    </message>
    <message numerus="yes">
      <source>Still to place: %n card(s).</source>
      <translation>
        <numerusform>Reste à placer : %n carte.</numerusform>
        <numerusform>Reste à placer : %n cartes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Still to place: {cards}.</source>
      <translation>Reste à placer : {cards}.</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Stratégie</translation>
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
      <translation>Point fort : {solved} sur {tried}</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Study (R) shows where a game was lost, which moves were wasted, and a way to win. A red card with a padlock is trapped. Move cards freely there: your game stays as it was.</source>
      <translation>L’analyse (R) montre où une partie a été perdue, quels coups ont été gaspillés et comment gagner. Une carte rouge avec un cadenas est sans issue. Déplacez-y les cartes librement : votre partie reste telle quelle.</translation>
    </message>
    <message>
      <source>Study shows which moves win, so it counts as help.</source>
      <translation>L’analyse montre les coups gagnants : elle compte donc comme une aide.</translation>
    </message>
    <message>
      <source>Study shows which moves win. From now on a win of this deal will count as helped, and earn hollow stars.</source>
      <translation>L’analyse montre les coups gagnants. Désormais, une victoire sur cette donne sera dite « avec aide » et rapportera des étoiles creuses.</translation>
    </message>
    <message>
      <source>Study this game now?</source>
      <translation>Analyser cette partie maintenant ?</translation>
    </message>
    <message>
      <source>Study your last game</source>
      <translation>Analyser votre dernière partie</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Résumé</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>Langue du système</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Table</translation>
    </message>
    <message>
      <source>Take a short lesson</source>
      <translation>Suivre une courte leçon</translation>
    </message>
    <message>
      <source>Take as many moves as you like, but a tempting one loses the game.</source>
      <translation>Jouez autant de coups que vous voulez, mais un coup tentant fait perdre la partie.</translation>
    </message>
    <message>
      <source>Take as many moves as you like. Hint and Undo are free.</source>
      <translation>Jouez autant de coups que vous voulez. « Indice » et « Annuler » ne coûtent rien.</translation>
    </message>
    <message>
      <source>Take one suit far</source>
      <translation>Avancez loin dans une famille</translation>
    </message>
    <message>
      <source>Take over</source>
      <translation>Prendre la main</translation>
    </message>
    <message>
      <source>Take the chapters in any order.</source>
      <translation>Suivez les chapitres dans l’ordre de votre choix.</translation>
    </message>
    <message>
      <source>Take the tour</source>
      <translation>Faire le circuit</translation>
    </message>
    <message>
      <source>Taking one suit far ahead often frees more cards than keeping all four level.</source>
      <translation>Avancer loin dans une famille libère souvent plus de cartes que de garder les quatre à la même hauteur.</translation>
    </message>
    <message>
      <source>Tap a card to send it home, or else to a column or a cell. If you turn tapping off in Settings, click a card to select it, then click where it should go.</source>
      <translation>Cliquez sur une carte, ou touchez-la, pour la monter sur sa fondation ou, à défaut, l’envoyer dans une colonne ou une cellule. Si vous désactivez cette option dans les Réglages, cliquez sur une carte pour la sélectionner, puis sur sa destination.</translation>
    </message>
    <message>
      <source>Tap the card, or play the hint on show</source>
      <translation>Jouer la carte comme d’un clic, ou l’indice affiché</translation>
    </message>
    <message>
      <source>That column is not empty</source>
      <translation>Cette colonne n’est pas vide</translation>
    </message>
    <message>
      <source>That column is now closed for good: not even a King can fill it. You have one place fewer to put a card, so empty a column only when you must.</source>
      <translation>Cette colonne est fermée pour de bon : même un Roi ne peut plus l’occuper. C’est une place de moins où poser une carte : ne videz donc une colonne que s’il le faut.</translation>
    </message>
    <message>
      <source>That digs towards the {card}.</source>
      <translation>Cela aide à dégager {card:le}.</translation>
    </message>
    <message>
      <source>That empties a column.</source>
      <translation>Cela vide une colonne.</translation>
    </message>
    <message>
      <source>That empties a row.</source>
      <translation>Cela vide une rangée.</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Cela libère une cellule.</translation>
    </message>
    <message>
      <source>That is one way.</source>
      <translation>C’est une des possibilités.</translation>
    </message>
    <message>
      <source>That move is allowed, but this step is about another.</source>
      <translation>Ce coup est permis, mais cette étape porte sur un autre.</translation>
    </message>
    <message>
      <source>That often frees more cards than keeping all four home piles level.</source>
      <translation>Cela libère souvent plus de cartes que de garder les quatre fondations à la même hauteur.</translation>
    </message>
    <message>
      <source>That row is not empty</source>
      <translation>Cette rangée n’est pas vide</translation>
    </message>
    <message>
      <source>That sent cards home, and the game can be won. Before you fill the last cell, know what your next move will be.</source>
      <translation>Des cartes sont montées, et la partie est gagnable. Avant de remplir la dernière cellule, sachez quel sera votre prochain coup.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>Cela dégage {card:le}.</translation>
    </message>
    <message>
      <source>That was the last of your own puzzles</source>
      <translation>C’était le dernier des problèmes tirés de vos parties</translation>
    </message>
    <message numerus="yes">
      <source>The %n card(s) that are left can all go on the home piles.</source>
      <translation>
        <numerusform>La carte restante (%n) peut aller sur sa fondation.</numerusform>
        <numerusform>Les %n cartes restantes peuvent toutes aller sur les fondations.</numerusform>
      </translation>
    </message>
    <message>
      <source>The &amp;Other {card}</source>
      <translation>L’&amp;autre {card}</translation>
    </message>
    <message>
      <source>The &amp;fewest moves that win the deal</source>
      <translation>Le &amp;minimum de coups pour gagner</translation>
    </message>
    <message>
      <source>The best known is {fewest}</source>
      <translation>Le meilleur résultat connu est {fewest}</translation>
    </message>
    <message>
      <source>The best move often sends nothing home. It makes room for the move after it.</source>
      <translation>Souvent, le meilleur coup ne monte rien. Il fait de la place pour le suivant.</translation>
    </message>
    <message>
      <source>The blank lines do not show which columns are empty. Start each column with a colon</source>
      <translation>Les lignes vides n’indiquent pas quelles colonnes sont vides. Commencez chaque colonne par un deux-points</translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n column(s).</source>
      <translation>
        <numerusform>Les cartes sont distribuées face visible en %n colonne.</numerusform>
        <numerusform>Les cartes sont distribuées face visible en %n colonnes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n row(s).</source>
      <translation>
        <numerusform>Les cartes sont distribuées face visible en %n rangée.</numerusform>
        <numerusform>Les cartes sont distribuées face visible en %n rangées.</numerusform>
      </translation>
    </message>
    <message>
      <source>The cards as they lie now, as text.</source>
      <translation>Les cartes telles qu’elles sont, en texte.</translation>
    </message>
    <message>
      <source>The cards here are not written as a board. Give each column a line, such as ': JD 10H 2S'</source>
      <translation>Ces cartes ne sont pas écrites comme un tableau. Donnez une ligne à chaque colonne, par exemple « : JD 10H 2S »</translation>
    </message>
    <message>
      <source>The cards lie as they did before that move.</source>
      <translation>Les cartes sont placées comme avant ce coup.</translation>
    </message>
    <message>
      <source>The cards of the deck “{name}” are too narrow or too wide for the table.</source>
      <translation>Les cartes du paquet « {name} » sont trop étroites ou trop larges pour la table.</translation>
    </message>
    <message>
      <source>The cards on the {card} are out of order, so it cannot move</source>
      <translation>Les cartes posées sur {card:le} ne se suivent pas : cette carte ne peut pas bouger</translation>
    </message>
    <message>
      <source>The cards on the {king} hide nothing. The others shut in the {low}.</source>
      <translation>Les cartes posées sur {king:le} ne cachent rien. Les autres enferment {low:le}.</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>Le chrono est arrêté.</translation>
    </message>
    <message>
      <source>The course</source>
      <translation>Le cours</translation>
    </message>
    <message>
      <source>The course of {game}</source>
      <translation>Le cours du jeu {game}</translation>
    </message>
    <message>
      <source>The course, puzzles and your own mistakes</source>
      <translation>Le cours, les problèmes et vos propres erreurs</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>La donne</translation>
    </message>
    <message>
      <source>The deal and its moves, to open again later.</source>
      <translation>La donne et ses coups, à rouvrir plus tard.</translation>
    </message>
    <message>
      <source>The deal is won. The puzzle ends today's round.</source>
      <translation>La donne est gagnée. Le problème termine le programme du jour.</translation>
    </message>
    <message>
      <source>The deal often leaves a short row. Empty it first, and use it to sort the long ones.</source>
      <translation>La donne laisse souvent une rangée courte. Videz-la d’abord, et servez-vous-en pour trier les longues.</translation>
    </message>
    <message numerus="yes">
      <source>The deal puts %n card(s) into the cells.</source>
      <translation>
        <numerusform>La distribution place %n carte dans les cellules.</numerusform>
        <numerusform>La distribution place %n cartes dans les cellules.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deals go from easy to hard. Play them in any order.</source>
      <translation>Les donnes vont de la plus facile à la plus difficile. Jouez-les dans l’ordre que vous voulez.</translation>
    </message>
    <message>
      <source>The deck “{name}” cannot be read: {reason}.</source>
      <translation>Impossible de lire le paquet « {name} » : {reason}.</translation>
    </message>
    <message>
      <source>The deck “{name}” could not be drawn.</source>
      <translation>Le paquet « {name} » n’a pas pu être dessiné.</translation>
    </message>
    <message>
      <source>The deck “{name}” holds pictures that are damaged, or neither PNG nor JPEG.</source>
      <translation>Le paquet « {name} » contient des images endommagées, ou qui ne sont ni en PNG ni en JPEG.</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be read.</source>
      <translation>Le paquet « {name} » est endommagé : son fichier est illisible.</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be unpacked.</source>
      <translation>Le paquet « {name} » est endommagé : son fichier ne peut pas être décompressé.</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” is incomplete: it lacks %n card(s), such as the {card}.</source>
      <translation>
        <numerusform>Le paquet « {name} » est incomplet : il manque %n carte, {card:le}.</numerusform>
        <numerusform>Le paquet « {name} » est incomplet : il manque %n cartes, dont {card:le}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: it lacks the {card}.</source>
      <translation>Le paquet « {name} » est incomplet : il manque {card:le}.</translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: its file “{file}” is missing.</source>
      <translation>Le paquet « {name} » est incomplet : il manque son fichier « {file} ».</translation>
    </message>
    <message>
      <source>The deck “{name}” is no longer in the folder “{folder}”.</source>
      <translation>Le paquet « {name} » n’est plus dans le dossier « {folder} ».</translation>
    </message>
    <message>
      <source>The deck “{name}” is not on this computer.</source>
      <translation>Le paquet « {name} » n’est pas sur cet ordinateur.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its file has more than {limit} MB.</source>
      <translation>Le paquet « {name} » est trop gros : son fichier dépasse {limit} Mo.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its pictures have more than {limit} megapixels.</source>
      <translation>Le paquet « {name} » est trop gros : ses images dépassent {limit} mégapixels.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: unpacked, it has more than {limit} MB.</source>
      <translation>Le paquet « {name} » est trop gros : décompressé, il dépasse {limit} Mo.</translation>
    </message>
    <message>
      <source>The deck “{name}” takes its pictures from other files, which Baker does not open.</source>
      <translation>Le paquet « {name} » tire ses images d’autres fichiers, que Baker n’ouvre pas.</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” takes more than %n second(s) to draw.</source>
      <translation>
        <numerusform>Il faut plus de %n seconde pour dessiner le paquet « {name} ».</numerusform>
        <numerusform>Il faut plus de %n secondes pour dessiner le paquet « {name} ».</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck's own</source>
      <comment>back</comment>
      <translation>D’origine</translation>
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>Les détails sont dans {path}</translation>
    </message>
    <message>
      <source>The fewest is {fewest}</source>
      <translation>Le minimum est {fewest}</translation>
    </message>
    <message>
      <source>The files are in {folder}</source>
      <translation>Les fichiers sont dans {folder}</translation>
    </message>
    <message>
      <source>The four spaces beside the home piles are cells. Each holds any one card. Put the {card} in a cell to free the {ace}.</source>
      <translation>Les quatre cases à côté des fondations sont des cellules. Chacune accueille une carte, n’importe laquelle. Mettez {card:le} dans une cellule pour libérer {ace:le}.</translation>
    </message>
    <message>
      <source>The game also has to stay winnable.</source>
      <translation>La partie doit aussi rester gagnable.</translation>
    </message>
    <message>
      <source>The game can still be won.</source>
      <translation>La partie reste gagnable.</translation>
    </message>
    <message>
      <source>The game cannot be won from here.</source>
      <translation>La partie n’est pas gagnable à partir d’ici.</translation>
    </message>
    <message>
      <source>The game is lost</source>
      <translation>La partie est perdue</translation>
    </message>
    <message>
      <source>The game is lost: no more cards can go home.</source>
      <translation>La partie est perdue : plus aucune carte ne peut monter.</translation>
    </message>
    <message>
      <source>The game is lost: the cells are full, and no card can move. Undo is always free, so take the move back.</source>
      <translation>La partie est perdue : les cellules sont pleines, et aucune carte ne peut bouger. Annulez ce coup : cela ne coûte jamais rien.</translation>
    </message>
    <message>
      <source>The game is lost: the {ten} needed that Jack, and the other three lie under it. Undo is always free, so take the move back.</source>
      <translation>La partie est perdue : {ten:le} avait besoin de ce Valet, et recouvre les trois autres. Annulez ce coup : cela ne coûte jamais rien.</translation>
    </message>
    <message>
      <source>The game is paused</source>
      <translation>La partie est en pause</translation>
    </message>
    <message numerus="yes">
      <source>The game starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>La partie commence avec %n As déjà monté.</numerusform>
        <numerusform>La partie commence avec %n As déjà montés.</numerusform>
      </translation>
    </message>
    <message>
      <source>The game, move by move</source>
      <translation>La partie, coup par coup</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Le but</translation>
    </message>
    <message>
      <source>The indent could be a margin or an empty first column. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>Le retrait peut être une marge ou une première colonne vide. Commencez chaque colonne par un deux-points, ou écrivez les numéros des colonnes au-dessus des rangées</translation>
    </message>
    <message>
      <source>The moves under the board were left out. {fault}</source>
      <translation>Les coups notés sous le tableau ont été ignorés. {fault}</translation>
    </message>
    <message>
      <source>The ne&amp;xt card to go home in each suit</source>
      <translation>La prochaine car&amp;te à monter par famille</translation>
    </message>
    <message>
      <source>The next card replaces this {card}.</source>
      <translation>La prochaine carte remplace ici {card:le}.</translation>
    </message>
    <message>
      <source>The next deal number</source>
      <translation>Le numéro de donne suivant</translation>
    </message>
    <message>
      <source>The numbered cards move in that order.</source>
      <translation>Les cartes numérotées se jouent dans cet ordre.</translation>
    </message>
    <message>
      <source>The position being set up</source>
      <translation>La position en cours de saisie</translation>
    </message>
    <message>
      <source>The rest went home by itself. Now look for the same idea in three puzzles. Where one limits your moves, you have none to spare.</source>
      <translation>Le reste est monté tout seul. Cherchez maintenant la même idée dans trois problèmes. Quand les coups sont limités, vous n’en avez aucun de trop.</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Les règles</translation>
    </message>
    <message>
      <source>The run from the {run} has three cards, and one free cell lets only two move. So first the {card} leaves its cell.</source>
      <translation>La suite commençant par {run:le} a trois cartes, et une cellule libre ne permet d’en déplacer que deux. {card:Le} quitte donc d’abord sa cellule.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty column.</source>
      <translation>Le même coup peut gagner plus tard, une fois {card:le} dans une colonne vide.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty row.</source>
      <translation>Le même coup peut gagner plus tard, une fois {card:le} dans une rangée vide.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is home.</source>
      <translation>Le même coup peut gagner plus tard, une fois {card:le} sur sa fondation.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is on the {host}.</source>
      <translation>Le même coup peut gagner plus tard, une fois {card:le} sur {host:le}.</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>Le solveur est compilé.</translation>
    </message>
    <message>
      <source>The solver is not running, so there is no daily deal</source>
      <translation>Le solveur ne fonctionne pas : il n’y a donc pas de donne du jour</translation>
    </message>
    <message>
      <source>The solver is not running, so this deal is unchecked</source>
      <translation>Le solveur ne fonctionne pas : cette donne n’est donc pas vérifiée</translation>
    </message>
    <message>
      <source>The solver is not running, so your games cannot be searched.</source>
      <translation>Le solveur ne fonctionne pas : vos parties ne peuvent donc pas être examinées.</translation>
    </message>
    <message>
      <source>The solver is not running, so your own puzzles cannot be made.</source>
      <translation>Le solveur ne fonctionne pas : impossible de tirer des problèmes de vos parties.</translation>
    </message>
    <message>
      <source>The solver runs interpreted, which is much slower.</source>
      <translation>Le solveur est interprété, ce qui est beaucoup plus lent.</translation>
    </message>
    <message>
      <source>The text is as large as this window allows</source>
      <translation>Le texte est aussi grand que la fenêtre le permet</translation>
    </message>
    <message>
      <source>The text is at its smallest</source>
      <translation>Le texte est à sa taille minimale</translation>
    </message>
    <message>
      <source>The ti&amp;mer</source>
      <translation>Le &amp;chrono</translation>
    </message>
    <message>
      <source>The tour of {game}</source>
      <translation>Le circuit du jeu {game}</translation>
    </message>
    <message>
      <source>The translations are model-translated, and not yet read by a native speaker.</source>
      <translation>Les traductions ont été faites par un modèle d’IA, et n’ont pas encore été relues par un locuteur natif.</translation>
    </message>
    <message>
      <source>The variable BAKER_DATA_DIR has chosen this folder.</source>
      <translation>La variable BAKER_DATA_DIR impose ce dossier.</translation>
    </message>
    <message>
      <source>The window's size</source>
      <translation>La taille de la fenêtre</translation>
    </message>
    <message>
      <source>The {blocker} covers the {low}, and fits on no card that is free. Moving the {card} sends nothing home, but it uncovers the {next}.</source>
      <translation>{blocker:Le} recouvre {low:le}, et ne va sur aucune carte dégagée. Déplacer {card:le} ne monte rien, mais dégage {next:le}.</translation>
    </message>
    <message>
      <source>The {card} buries the {buried}.</source>
      <translation>{card:Le} enfouit {buried:le}.</translation>
    </message>
    <message>
      <source>The {card} buries the {goal}, and blocks its way home.</source>
      <translation>{card:Le} enfouit {goal:le}, et l’empêche de monter.</translation>
    </message>
    <message>
      <source>The {card} buries the {guest}, which could have gone on the {host}.</source>
      <translation>{card:Le} enfouit {guest:le}, qui aurait pu aller sur {host:le}.</translation>
    </message>
    <message>
      <source>The {card} buries the {host}, which could have taken the {guest}.</source>
      <translation>{card:Le} enfouit {host:le}, qui aurait pu recevoir {guest:le}.</translation>
    </message>
    <message>
      <source>The {card} can now leave only for a black 9, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>{card:Le} ne peut plus aller que sur un 9 noir, dans une colonne vide ou sur sa fondation. Les cellules se remplissent vite : avant d’y mettre une carte, sachez comment elle en sortira.</translation>
    </message>
    <message>
      <source>The {card} can now leave only for the {host}, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>{card:Le} ne peut plus aller que sur {host:le}, dans une colonne vide ou sur sa fondation. Les cellules se remplissent vite : avant d’y mettre une carte, sachez comment elle en sortira.</translation>
    </message>
    <message>
      <source>The {card} cannot be home while the {lower} is on the table.</source>
      <translation>{card:Le} ne peut pas être sur sa fondation tant que {lower:le} est sur la table.</translation>
    </message>
    <message>
      <source>The {card} could have gone on the {host} instead.</source>
      <translation>{card:Le} aurait pu aller plutôt sur {host:le}.</translation>
    </message>
    <message>
      <source>The {card} could have gone to a cell instead.</source>
      <translation>{card:Le} aurait pu aller plutôt dans une cellule.</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty column instead.</source>
      <translation>{card:Le} aurait pu aller plutôt dans une colonne vide.</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty row instead.</source>
      <translation>{card:Le} aurait pu aller plutôt dans une rangée vide.</translation>
    </message>
    <message>
      <source>The {card} could have stayed where it was, and gone home from there.</source>
      <translation>{card:Le} aurait pu rester à sa place, et monter de là.</translation>
    </message>
    <message>
      <source>The {card} could have waited, and gone straight onto the {host}.</source>
      <translation>{card:Le} aurait pu attendre, puis aller directement sur {host:le}.</translation>
    </message>
    <message>
      <source>The {card} did not have to move yet.</source>
      <translation>{card:Le} n’avait pas encore besoin de bouger.</translation>
    </message>
    <message>
      <source>The {card} did not have to move.</source>
      <translation>{card:Le} n’avait pas besoin de bouger.</translation>
    </message>
    <message>
      <source>The {card} fits on the {host} and on the {other}. But the {other} lies on the {low}, which has to go home sooner. So the {card} goes on the {host}.</source>
      <translation>{card:Le} peut aller sur {host:le} ou sur {other:le}. Mais {other:le} recouvre {low:le}, qui doit monter plus tôt. {card:Le} va donc sur {host:le}.</translation>
    </message>
    <message>
      <source>The {card} followed by itself. A card flies home once no other card could need to lie on it.</source>
      <translation>{card:Le} a suivi automatiquement. Une carte monte toute seule dès qu’aucune autre ne peut avoir besoin de s’y poser.</translation>
    </message>
    <message>
      <source>The {card} followed by itself. In this game a card flies home as soon as it can.</source>
      <translation>{card:Le} a suivi automatiquement. Dans ce jeu, une carte monte toute seule dès qu’elle le peut.</translation>
    </message>
    <message>
      <source>The {card} follows it, and uncovers the {next}.</source>
      <translation>{card:Le} suit, et dégage {next:le}.</translation>
    </message>
    <message>
      <source>The {card} has nowhere to go</source>
      <translation>{card:Le} ne peut aller nulle part</translation>
    </message>
    <message>
      <source>The {card} has to go home first</source>
      <translation>Il faut d’abord monter {card:le}</translation>
    </message>
    <message>
      <source>The {card} is covered</source>
      <translation>Une autre carte recouvre {card:le}</translation>
    </message>
    <message>
      <source>The {card} is covered. Only a row's outer card can move</source>
      <translation>Une carte recouvre {card:le}. Seule la carte extérieure d’une rangée peut bouger</translation>
    </message>
    <message>
      <source>The {card} is home, and the game can still be won.</source>
      <translation>{card:Le} est sur sa fondation, et la partie reste gagnable.</translation>
    </message>
    <message>
      <source>The {card} is home, but the game cannot be won.</source>
      <translation>{card:Le} est sur sa fondation, mais la partie n’est pas gagnable.</translation>
    </message>
    <message>
      <source>The {card} is home.</source>
      <translation>{card:Le} est sur sa fondation.</translation>
    </message>
    <message>
      <source>The {card} is home. One empty column often opens the whole table.</source>
      <translation>{card:Le} est sur sa fondation. Une seule colonne vide débloque souvent toute la table.</translation>
    </message>
    <message>
      <source>The {card} is left, and can go on its home pile.</source>
      <translation>Il reste {card:le}, qui peut aller sur sa fondation.</translation>
    </message>
    <message>
      <source>The {card} is no longer needed on the table.</source>
      <translation>{card:Le} ne sert plus sur la table.</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another column</source>
      <translation>{card:Le} n’est pas au bout d’une autre colonne</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another row</source>
      <translation>{card:Le} n’est pas au bout d’une autre rangée</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, a King that can never move.</source>
      <translation>{card:Le} est sans issue sous {holder:le}, un Roi qui ne pourra jamais bouger.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, and no card that could take the {holder} can be uncovered.</source>
      <translation>{card:Le} est sans issue sous {holder:le}, et aucune carte pouvant recevoir {holder:le} ne peut être dégagée.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which has no card left to go on.</source>
      <translation>{card:Le} est sans issue sous {holder:le}, qui n’a plus de carte où se poser.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which no sequence of moves can free.</source>
      <translation>{card:Le} est sans issue sous {holder:le}, qu’aucun enchaînement de coups ne peut déloger.</translation>
    </message>
    <message>
      <source>The {card} moves on to the {host}. Only now is the {held} free to go.</source>
      <translation>{card:Le} passe sur {host:le}. Maintenant seulement, {held:le} peut partir.</translation>
    </message>
    <message>
      <source>The {card} need not wait for the other suits. Sending it home uncovers the {next}.</source>
      <translation>{card:Le} n’a pas à attendre les autres familles. Monter cette carte dégage {next:le}.</translation>
    </message>
    <message>
      <source>The {card} stayed, because a 2 might still need it. Whether it goes home now is your choice. Send it.</source>
      <translation>{card:Le} n’a pas bougé, car un 2 pourrait encore en avoir besoin. À vous de décider si cette carte monte maintenant. Montez-la.</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower</source>
      <translation>{card:Le} n’accepte qu’une carte de rang immédiatement inférieur</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower, of the other colour</source>
      <translation>{card:Le} n’accepte qu’une carte de rang immédiatement inférieur et de l’autre couleur</translation>
    </message>
    <message>
      <source>The {card} takes only the next lower card of its own suit</source>
      <translation>{card:Le} n’accepte que la carte immédiatement inférieure de sa famille</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a column for the {goal}.</source>
      <translation>{card:Le} occupe une cellule qui aurait pu recevoir {guest:le}, afin de vider une colonne pour {goal:le}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a row for the {goal}.</source>
      <translation>{card:Le} occupe une cellule qui aurait pu recevoir {guest:le}, afin de vider une rangée pour {goal:le}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:Le} occupe une cellule qui aurait pu recevoir {guest:le}, pour atteindre {goal:le}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:Le} occupe une cellule qui aurait pu recevoir {guest:le}, pour monter {goal:le}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty column.</source>
      <translation>{card:Le} occupe une cellule, sans pouvoir en sortir pour l’instant : un Roi a besoin d’une colonne vide.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty row.</source>
      <translation>{card:Le} occupe une cellule, sans pouvoir en sortir pour l’instant : un Roi a besoin d’une rangée vide.</translation>
    </message>
    <message numerus="yes">
      <source>The {card} uses up a cell, with no way out for now: the {host}, which could take it, is under %n card(s).</source>
      <translation>
        <numerusform>{card:Le} occupe une cellule, sans pouvoir en sortir pour l’instant : {host:le}, qui pourrait l’accueillir, est sous %n carte.</numerusform>
        <numerusform>{card:Le} occupe une cellule, sans pouvoir en sortir pour l’instant : {host:le}, qui pourrait l’accueillir, est sous %n cartes.</numerusform>
      </translation>
    </message>
    <message>
      <source>The {card} uses up a cell.</source>
      <translation>{card:Le} occupe une cellule.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:Le} occupe une colonne vide qui aurait pu recevoir {guest:le}, pour atteindre {goal:le}.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:Le} occupe une colonne vide qui aurait pu recevoir {guest:le}, pour monter {goal:le}.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column.</source>
      <translation>{card:Le} occupe une colonne vide.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card:Le} occupe une rangée vide qui aurait pu recevoir {guest:le}, pour atteindre {goal:le}.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card:Le} occupe une rangée vide qui aurait pu recevoir {guest:le}, pour monter {goal:le}.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row.</source>
      <translation>{card:Le} occupe une rangée vide.</translation>
    </message>
    <message>
      <source>The {card} uses up the last free cell.</source>
      <translation>{card:Le} occupe la dernière cellule libre.</translation>
    </message>
    <message>
      <source>The {card} uses up the room for moving the {guest} with the cards on it.</source>
      <translation>{card:Le} prend la place qu’il fallait pour déplacer {guest:le} et les cartes posées dessus.</translation>
    </message>
    <message>
      <source>The {card} waits for the {host}, which lies under two cards.</source>
      <translation>{card:Le} attend {host:le}, qui se trouve sous deux cartes.</translation>
    </message>
    <message>
      <source>The {card} was still of use on the table: it could have taken the {guest}.</source>
      <translation>{card:Le} servait encore sur la table : on aurait pu y poser {guest:le}.</translation>
    </message>
    <message>
      <source>The {card} went home too soon. Every win first puts a card on it, such as the {guest}.</source>
      <translation>Il était trop tôt pour monter {card:le}. Toute solution y pose d’abord une carte, par exemple {guest:le}.</translation>
    </message>
    <message>
      <source>The {guest} needed the {host} to move onto.</source>
      <translation>{guest:Le} avait besoin de se poser sur {host:le}.</translation>
    </message>
    <message>
      <source>The {high} cannot go home before the {low}, so it needs another place first.</source>
      <translation>{high:Le} ne peut pas monter avant {low:le} : il lui faut d’abord une autre place.</translation>
    </message>
    <message>
      <source>The {host} could go home, but that would lose: the {card} needs it, to get off the {low}.</source>
      <translation>{host:Le} pourrait monter, mais ce serait perdant : {card:le} en a besoin pour dégager {low:le}.</translation>
    </message>
    <message>
      <source>The {host} is kept free for the {card}.</source>
      <translation>{host:Le} reste libre pour {card:le}.</translation>
    </message>
    <message>
      <source>The {host} is kept free to go home.</source>
      <translation>{host:Le} reste libre pour monter.</translation>
    </message>
    <message>
      <source>The {jack} can go home, and the {ten} covers the {nine}. Which of the two should move first? If you are stuck, choose Hint.</source>
      <translation>{jack:Le} peut monter, et {ten:le} recouvre {nine:le}. Laquelle de ces deux cartes faut-il jouer d’abord ? En cas de blocage, choisissez « Indice ».</translation>
    </message>
    <message>
      <source>Then the {card} can go home.</source>
      <translation>Ensuite, {card:le} peut monter.</translation>
    </message>
    <message>
      <source>There are no cards here, so this is not a board</source>
      <translation>Il n’y a aucune carte ici : ce n’est donc pas un tableau</translation>
    </message>
    <message>
      <source>There are no moves to copy yet</source>
      <translation>Il n’y a pas encore de coups à copier</translation>
    </message>
    <message>
      <source>There are not that many cards in '{pile}'</source>
      <translation>Il n’y a pas autant de cartes dans « {pile} »</translation>
    </message>
    <message>
      <source>There is no card in '{pile}'</source>
      <translation>Il n’y a aucune carte dans « {pile} »</translation>
    </message>
    <message>
      <source>There is no game called '{name}'. The games are {games}</source>
      <translation>Aucun jeu ne s’appelle « {name} ». Les jeux sont : {games}</translation>
    </message>
    <message>
      <source>There the {host} can take the {card} without burying the {buried}.</source>
      <translation>Là, {host:le} peut recevoir {card:le} sans enfouir {buried:le}.</translation>
    </message>
    <message>
      <source>These are house rules. They have their own saved game and statistics, and no daily deal or difficulty.</source>
      <translation>Ce sont des règles maison. Elles ont leur propre partie enregistrée et leurs statistiques, mais ni donne du jour ni niveau.</translation>
    </message>
    <message>
      <source>These are the game's usual rules.</source>
      <translation>Ce sont les règles habituelles du jeu.</translation>
    </message>
    <message>
      <source>These can make a win count as helped</source>
      <translation>Ces options peuvent compter comme une aide</translation>
    </message>
    <message>
      <source>These lines could be rows or columns. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>Ces lignes peuvent être des rangées ou des colonnes. Commencez chaque colonne par un deux-points, ou écrivez les numéros des colonnes au-dessus des rangées</translation>
    </message>
    <message>
      <source>These moves are not counted, and Settings can turn them off. When every card left can go home, the game finishes itself.</source>
      <translation>Ces coups ne sont pas comptés, et se désactivent dans les Réglages. Quand toutes les cartes restantes peuvent monter, la partie se termine toute seule.</translation>
    </message>
    <message>
      <source>These moves do not fit deal {number} of {game}.</source>
      <translation>Ces coups ne correspondent pas à la donne {number} du jeu {game}.</translation>
    </message>
    <message>
      <source>These moves do not fit the game on the table.</source>
      <translation>Ces coups ne correspondent pas à la partie sur la table.</translation>
    </message>
    <message>
      <source>These moves for deal {number} cannot be read.</source>
      <translation>Ces coups pour la donne {number} sont illisibles.</translation>
    </message>
    <message>
      <source>These rules have their own saved game and statistics, and no daily deal.</source>
      <translation>Ces règles ont leur propre partie enregistrée et leurs statistiques, mais pas de donne du jour.</translation>
    </message>
    <message>
      <source>They cannot move together, so they tend to stay until they can go home.</source>
      <translation>Elles ne se déplacent pas ensemble : elles restent donc souvent en place jusqu’à ce qu’elles puissent monter.</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>Calcul</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Calcul…</translation>
    </message>
    <message>
      <source>This board cannot be played.</source>
      <translation>Impossible de jouer ce tableau.</translation>
    </message>
    <message>
      <source>This board fits several games.</source>
      <translation>Ce tableau convient à plusieurs jeux.</translation>
    </message>
    <message>
      <source>This board has no deal number, so it has no link. Save the game as a file instead</source>
      <translation>Ce tableau n’a pas de numéro de donne, donc pas de lien. Enregistrez plutôt la partie dans un fichier</translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the best known.</source>
      <translation>
        <numerusform>C’est gagnable en %n coup. On ne connaît pas plus court.</numerusform>
        <numerusform>C’est gagnable en %n coups. On ne connaît pas plus court.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>C’est gagnable en %n coup, le minimum.</numerusform>
        <numerusform>C’est gagnable en %n coups, le minimum.</numerusform>
      </translation>
    </message>
    <message>
      <source>This can be won.</source>
      <translation>C’est gagnable.</translation>
    </message>
    <message>
      <source>This can still be won</source>
      <translation>La partie est encore gagnable</translation>
    </message>
    <message>
      <source>This cannot be won.</source>
      <translation>Il est impossible de gagner.</translation>
    </message>
    <message>
      <source>This could never be won, whatever was played.</source>
      <translation>C’était impossible à gagner, quels que soient les coups joués.</translation>
    </message>
    <message>
      <source>This deal cannot be played.</source>
      <translation>Impossible de jouer cette donne.</translation>
    </message>
    <message>
      <source>This deal cannot be won</source>
      <translation>Cette donne est impossible à gagner</translation>
    </message>
    <message>
      <source>This deal could never be won, so your streak is safe.</source>
      <translation>Cette donne était impossible dès le départ : votre série est préservée.</translation>
    </message>
    <message>
      <source>This game can still be won.</source>
      <translation>Cette partie est encore gagnable.</translation>
    </message>
    <message>
      <source>This game cannot be studied.</source>
      <translation>Cette partie ne peut pas être analysée.</translation>
    </message>
    <message>
      <source>This game could still have been won.</source>
      <translation>Cette partie était encore gagnable.</translation>
    </message>
    <message>
      <source>This game has no cells</source>
      <translation>Ce jeu n’a pas de cellules</translation>
    </message>
    <message>
      <source>This game has no column or cell '{pile}'</source>
      <translation>Ce jeu n’a ni colonne ni cellule « {pile} »</translation>
    </message>
    <message>
      <source>This game is too long to share. The limit is {limit} moves</source>
      <translation>Cette partie est trop longue pour être partagée. La limite est de {limit} coups</translation>
    </message>
    <message>
      <source>This is not a text file. Baker reads boards and moves as plain text, and cannot open documents, pictures or the saved games of other programs</source>
      <translation>Ce n’est pas un fichier texte. Baker lit les tableaux et les coups en texte brut, et ne peut ouvrir ni documents, ni images, ni parties enregistrées par d’autres programmes</translation>
    </message>
    <message>
      <source>This is over 4 MiB or 200,000 lines, too large to be a board or a game</source>
      <translation>Ce contenu dépasse 4 Mio ou 200 000 lignes : c’est trop pour un tableau ou une partie</translation>
    </message>
    <message>
      <source>This link cannot be opened.</source>
      <translation>Impossible d’ouvrir ce lien.</translation>
    </message>
    <message>
      <source>This link has moves, but no deal to play them in</source>
      <translation>Ce lien contient des coups, mais pas de donne où les jouer</translation>
    </message>
    <message>
      <source>This list is too long. The limit is {limit} moves</source>
      <translation>Cette liste est trop longue. La limite est de {limit} coups</translation>
    </message>
    <message>
      <source>This position can still be won</source>
      <translation>Cette position est encore gagnable</translation>
    </message>
    <message>
      <source>This puzzle is rated {rating}.</source>
      <translation>Ce problème est classé {rating}.</translation>
    </message>
    <message>
      <source>Those are all the rules. In any game, Hint shows a good move and says why, and Undo is free. Now finish one game by yourself.</source>
      <translation>Vous connaissez toutes les règles. Dans toute partie, « Indice » montre un bon coup et dit pourquoi, et annuler ne coûte rien. À vous maintenant de finir une partie.</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Faïence</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Temps</translation>
    </message>
    <message>
      <source>Time to win</source>
      <translation>Temps pour gagner</translation>
    </message>
    <message>
      <source>To find a card, point at a home pile or tap it: the card that it needs next lights up. Or type a rank, such as 7 or Q. Neither counts as help.</source>
      <translation>Pour trouver une carte, survolez une fondation ou cliquez dessus : la carte qu’elle attend s’éclaire. Ou tapez un rang, comme 7 ou Q. Rien de cela ne compte comme une aide.</translation>
    </message>
    <message>
      <source>To play on two computers, choose the same synced folder on both. Your games join any that are there.</source>
      <translation>Pour jouer sur deux ordinateurs, choisissez le même dossier synchronisé sur les deux. Vos parties rejoignent celles qui s’y trouvent.</translation>
    </message>
    <message>
      <source>To send home every card that can go, double-tap a home pile or press S</source>
      <translation>Pour monter toutes les cartes possibles, double-cliquez sur une fondation ou appuyez sur S</translation>
    </message>
    <message>
      <source>To set up a position, click or drag the cards, or type them: 7H, 10S, QD.</source>
      <translation>Pour saisir une position, placez les cartes d’un clic ou en les glissant, ou tapez-les en anglais : 7H, 10S, QD.</translation>
    </message>
    <message>
      <source>To the end</source>
      <translation>À la fin</translation>
    </message>
    <message>
      <source>To the first or the last column or row</source>
      <translation>À la première ou à la dernière colonne ou rangée</translation>
    </message>
    <message>
      <source>To the start</source>
      <translation>Au début</translation>
    </message>
    <message>
      <source>To&amp;day's Round</source>
      <translation>Programme du &amp;jour</translation>
    </message>
    <message>
      <source>Today's deal of this game</source>
      <translation>La donne du jour de ce jeu</translation>
    </message>
    <message>
      <source>Today's round</source>
      <translation>Programme du jour</translation>
    </message>
    <message>
      <source>Today's round is done. There is a new one tomorrow.</source>
      <translation>Le programme du jour est terminé. Un autre vous attend demain.</translation>
    </message>
    <message>
      <source>Today's round is one of these deals, and then the puzzle. Everyone gets the same.</source>
      <translation>Au programme du jour : une de ces donnes, puis le problème. Tout le monde a les mêmes.</translation>
    </message>
    <message>
      <source>Today's round is waiting. The tours and the games are here too</source>
      <translation>Le programme du jour vous attend. Les circuits et les jeux sont aussi ici</translation>
    </message>
    <message>
      <source>Today's round, the tours and the games</source>
      <translation>Le programme du jour, les circuits et les jeux</translation>
    </message>
    <message>
      <source>Today, {date}: {state}</source>
      <translation>Aujourd’hui, {date} : {state}</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Barre d’outils</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Sujet</translation>
    </message>
    <message>
      <source>Totals, streaks and the list of past games start again from nothing. The tours keep their stars.</source>
      <translation>Les totaux, les séries et l’historique repartent de zéro. Les circuits gardent leurs étoiles.</translation>
    </message>
    <message>
      <source>Tour</source>
      <translation>Circuit</translation>
    </message>
    <message>
      <source>Tour {place}</source>
      <comment>the place of a deal in it</comment>
      <translation>Circuit {place}</translation>
    </message>
    <message>
      <source>Tours</source>
      <translation>Circuits</translation>
    </message>
    <message>
      <source>Tried</source>
      <translation>Tentée</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Try for the second star</source>
      <translation>Viser la deuxième étoile</translation>
    </message>
    <message>
      <source>Try for the third star</source>
      <translation>Viser la troisième étoile</translation>
    </message>
    <message>
      <source>Try it yourself</source>
      <translation>À vous d’essayer</translation>
    </message>
    <message>
      <source>Try moves out with Undo</source>
      <translation>Essayez des coups, puis annulez</translation>
    </message>
    <message>
      <source>Two-cell FreeCell</source>
      <translation>FreeCell à deux cellules</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next column. Delete takes a card off.</source>
      <translation>Tapez une carte, par exemple 7H. Entrée passe à la colonne suivante. Suppr retire une carte.</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next row. Delete takes a card off.</source>
      <translation>Tapez une carte, par exemple 7H. Entrée passe à la rangée suivante. Suppr retire une carte.</translation>
    </message>
    <message>
      <source>Type a rank, then C, D, H or S for its suit.</source>
      <translation>Tapez un rang, puis C (trèfle), D (carreau), H (cœur) ou S (pique).</translation>
    </message>
    <message numerus="yes">
      <source>Typically {now} in your last %n win(s) without help, and {before} before that.</source>
      <translation>
        <numerusform>En général {now} sur votre dernière victoire (%n) sans aide, contre {before} auparavant.</numerusform>
        <numerusform>En général {now} sur vos %n dernières victoires sans aide, contre {before} auparavant.</numerusform>
      </translation>
    </message>
    <message>
      <source>Uncover the {card}</source>
      <translation>Dégagez {card:le}</translation>
    </message>
    <message>
      <source>Uncovers the {card}, which has to move too.</source>
      <translation>Dégage {card:le}, qui doit bouger aussi.</translation>
    </message>
    <message>
      <source>Uncovers the {card}.</source>
      <translation>Dégage {card:le}.</translation>
    </message>
    <message>
      <source>Uncovers the {host} to take the {card}.</source>
      <translation>Dégage {host:le} pour y poser {card:le}.</translation>
    </message>
    <message>
      <source>Under way</source>
      <translation>En cours</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Undo is free, and never counts as help.</source>
      <translation>Annuler ne coûte rien, et ne compte jamais comme une aide.</translation>
    </message>
    <message numerus="yes">
      <source>Undo was used %n time(s)</source>
      <translation>
        <numerusform>« Annuler » a servi %n fois</numerusform>
        <numerusform>« Annuler » a servi %n fois</numerusform>
      </translation>
    </message>
    <message>
      <source>Undone: {move}</source>
      <translation>Coup annulé : {move}</translation>
    </message>
    <message>
      <source>Unlike in Klondike, a card goes only on the next higher card of its own suit. Put the {card} on the {host}.</source>
      <translation>Contrairement au Klondike, une carte ne se pose que sur la carte immédiatement supérieure de sa famille. Posez {card:le} sur {host:le}.</translation>
    </message>
    <message>
      <source>Unlike in Klondike, colour does not matter: a card goes on any card one rank higher. Only the last card of a column can move. Put the {card} on the {host} to free the {ace}.</source>
      <translation>Contrairement au Klondike, la couleur ne compte pas : une carte se pose sur toute carte de rang immédiatement supérieur. Seule la dernière carte d’une colonne peut bouger. Posez {card:le} sur {host:le} pour libérer {ace:le}.</translation>
    </message>
    <message>
      <source>Unwinnable deal</source>
      <translation>Donne impossible</translation>
    </message>
    <message>
      <source>Up or down a column, then to the next pile</source>
      <translation>Le long d’une colonne, puis à la pile suivante</translation>
    </message>
    <message>
      <source>Value an empty column above a cell</source>
      <translation>Préférez une colonne vide à une cellule</translation>
    </message>
    <message>
      <source>Waiting for you</source>
      <translation>Parties en attente</translation>
    </message>
    <message>
      <source>Walnut</source>
      <translation>Noyer</translation>
    </message>
    <message>
      <source>Warm-up {number} of {count}</source>
      <translation>Échauffement {number} sur {count}</translation>
    </message>
    <message>
      <source>Warm-ups are not rated. They show Baker where to start you.</source>
      <translation>Hors classement, les échauffements servent à vous situer.</translation>
    </message>
    <message>
      <source>Weak: {solved} of {tried}</source>
      <translation>Point faible : {solved} sur {tried}</translation>
    </message>
    <message>
      <source>Well above your rating</source>
      <translation>Bien au-dessus de votre classement</translation>
    </message>
    <message>
      <source>Well below your rating</source>
      <translation>Bien en dessous de votre classement</translation>
    </message>
    <message>
      <source>Well seen</source>
      <translation>Bien vu</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Ce qui compte</translation>
    </message>
    <message>
      <source>What every answer needs: {ideas}.</source>
      <translation>Ce qu’exige toute solution : {ideas}.</translation>
    </message>
    <message>
      <source>Wheat</source>
      <translation>Blé</translation>
    </message>
    <message>
      <source>When a card fits in two places, choose the one that hides nothing you need.</source>
      <translation>Quand une carte a deux places possibles, choisissez celle qui ne cache rien d’utile.</translation>
    </message>
    <message>
      <source>When a card waits</source>
      <translation>Quand une carte attend</translation>
    </message>
    <message>
      <source>When a move loses a game, it becomes a puzzle here.</source>
      <translation>Quand un coup fait perdre une partie, il devient ici un problème.</translation>
    </message>
    <message>
      <source>When no more cards can go home, Baker says so, and offers to go back to where the game could still be won. For easier deals, click the game's name.</source>
      <translation>Quand plus aucune carte ne peut monter, Baker le dit et propose de revenir là où la partie était encore gagnable. Pour des donnes plus faciles, cliquez sur le nom du jeu.</translation>
    </message>
    <message>
      <source>When this is off, one click selects a card and a second places it.</source>
      <translation>Sinon, un clic sélectionne une carte et un second la pose.</translation>
    </message>
    <message>
      <source>When you are stuck</source>
      <translation>En cas de blocage</translation>
    </message>
    <message>
      <source>Whether the &amp;game can still be won</source>
      <translation>Si la &amp;partie est encore gagnable</translation>
    </message>
    <message>
      <source>Which game?</source>
      <translation>Quel jeu ?</translation>
    </message>
    <message>
      <source>Which {card} is the wrong one?</source>
      <translation>{card:Le} est en double. Laquelle des deux cartes est erronée ?</translation>
    </message>
    <message>
      <source>Whoever opens it in Baker gets the same puzzle.</source>
      <translation>Quiconque l’ouvre dans Baker obtient le même problème.</translation>
    </message>
    <message>
      <source>Why cards fly home</source>
      <translation>Les cartes qui montent seules</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>Pourquoi ?</translation>
    </message>
    <message>
      <source>Win a deal, and its stars and moves will show here.</source>
      <translation>Gagnez une donne : ses étoiles et ses coups s’afficheront ici.</translation>
    </message>
    <message>
      <source>Win from here.</source>
      <translation>Gagnez à partir d’ici.</translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s) for three stars, or in {more} for two. Moves home are free.</source>
      <translation>
        <numerusform>Gagnez en %n coup pour trois étoiles, en {more} pour deux. Monter une carte ne compte pas.</numerusform>
        <numerusform>Gagnez en %n coups pour trois étoiles, en {more} pour deux. Monter une carte ne compte pas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s).</source>
      <translation>
        <numerusform>Gagnez en %n coup.</numerusform>
        <numerusform>Gagnez en %n coups.</numerusform>
      </translation>
    </message>
    <message>
      <source>Win one of today's deals to start a streak.</source>
      <translation>Gagnez une donne du jour pour commencer une série.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Taux de victoire</translation>
    </message>
    <message>
      <source>Winnable</source>
      <translation>Gagnable</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Gagne</translation>
    </message>
    <message numerus="yes">
      <source>Wins in %n</source>
      <translation>
        <numerusform>Gagne en %n</numerusform>
        <numerusform>Gagne en %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Wins the game.</source>
      <translation>Gagne la partie.</translation>
    </message>
    <message numerus="yes">
      <source>With %n cell(s), it can be won from the start.</source>
      <translation>
        <numerusform>Avec %n cellule, la donne est gagnable dès le départ.</numerusform>
        <numerusform>Avec %n cellules, la donne est gagnable dès le départ.</numerusform>
      </translation>
    </message>
    <message>
      <source>With each cell in use, fewer cards can move together. With no free cell or empty column, only one card moves.</source>
      <translation>À chaque cellule occupée, moins de cartes peuvent bouger ensemble. Sans cellule libre ni colonne vide, une seule carte bouge.</translation>
    </message>
    <message>
      <source>With two cells free, all three cards go onto the {host}, and that frees the {low}.</source>
      <translation>Avec deux cellules libres, les trois cartes vont sur {host:le}, ce qui libère {low:le}.</translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), and no shorter win is known.</source>
      <translation>
        <numerusform>Gagnée en %n coup, et on ne connaît pas de solution plus courte.</numerusform>
        <numerusform>Gagnée en %n coups, et on ne connaît pas de solution plus courte.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>Gagnée en %n coup, le minimum.</numerusform>
        <numerusform>Gagnée en %n coups, le minimum.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s).</source>
      <translation>
        <numerusform>Gagnée en %n coup.</numerusform>
        <numerusform>Gagnée en %n coups.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The best known is {best}.</source>
      <translation>
        <numerusform>Gagnée en %n coup. Le meilleur résultat connu est {best}.</numerusform>
        <numerusform>Gagnée en %n coups. Le meilleur résultat connu est {best}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The fewest possible is {best}.</source>
      <translation>
        <numerusform>Gagnée en %n coup. Le minimum est {best}.</numerusform>
        <numerusform>Gagnée en %n coups. Le minimum est {best}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Won on a later day</source>
      <translation>Gagnée un autre jour</translation>
    </message>
    <message>
      <source>Won with help</source>
      <translation>Gagnée avec aide</translation>
    </message>
    <message>
      <source>Won with help</source>
      <comment>a count of games</comment>
      <translation>Gagnées avec aide</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Gagnée sans aide</translation>
    </message>
    <message>
      <source>Won without help</source>
      <comment>a count of games</comment>
      <translation>Gagnées sans aide</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <translation>Victoires : {won} sur {played}</translation>
    </message>
    <message>
      <source>Won! The {ten} needed the {jack}. Before you send a card home, ask whether another card still needs it.</source>
      <translation>Gagné ! Il fallait {jack:le} pour poser {ten:le}. Avant de monter une carte, demandez-vous si une autre en a encore besoin.</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all, and use it to reach the Aces.</source>
      <translation>Avant le moindre coup, cherchez comment vider une rangée, et servez-vous-en pour atteindre les As.</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all. Keep the home piles level, because a card that is home can no longer hold another.</source>
      <translation>Avant le moindre coup, cherchez comment vider une rangée. Gardez les fondations à la même hauteur, car une carte montée ne peut plus en accueillir une autre.</translation>
    </message>
    <message>
      <source>Work towards getting the {card} home.</source>
      <translation>Cherchez à monter {card:le}.</translation>
    </message>
    <message>
      <source>Working out whether this can be won</source>
      <translation>Baker cherche si la partie est gagnable</translation>
    </message>
    <message>
      <source>You are getting closer to the fewest moves.</source>
      <translation>Vous vous rapprochez du minimum de coups.</translation>
    </message>
    <message>
      <source>You are holding steady.</source>
      <translation>Vos résultats sont stables.</translation>
    </message>
    <message>
      <source>You are ready</source>
      <translation>Vous savez jouer</translation>
    </message>
    <message>
      <source>You can try it again, without help, from the Learn page.</source>
      <translation>Vous pourrez le retenter, sans aide, depuis la page « Apprendre ».</translation>
    </message>
    <message numerus="yes">
      <source>You have %n cell(s).</source>
      <translation>
        <numerusform>Vous avez %n cellule.</numerusform>
        <numerusform>Vous avez %n cellules.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have no cells.</source>
      <translation>Vous n’avez pas de cellules.</translation>
    </message>
    <message>
      <source>You have no move left.</source>
      <translation>Il ne vous reste aucun coup.</translation>
    </message>
    <message>
      <source>You have tried this one before</source>
      <translation>Vous l’avez déjà essayé</translation>
    </message>
    <message>
      <source>You have tried this one before, so it does not change your rating</source>
      <translation>Déjà tenté : il ne change pas votre classement</translation>
    </message>
    <message>
      <source>You have won every deal of the tour</source>
      <translation>Vous avez gagné toutes les donnes du circuit</translation>
    </message>
    <message>
      <source>You have won this deal before, so your streak and your stars are safe.</source>
      <translation>Vous avez déjà gagné cette donne : votre série et vos étoiles sont préservées.</translation>
    </message>
    <message>
      <source>You kept clear of every move that loses.</source>
      <translation>Vous avez évité tous les coups perdants.</translation>
    </message>
    <message>
      <source>You know all that you need for a whole game.</source>
      <translation>Vous en savez assez pour jouer une partie entière.</translation>
    </message>
    <message>
      <source>You left this one half played</source>
      <translation>Vous l’aviez laissé en cours</translation>
    </message>
    <message>
      <source>You may need that place for another card.</source>
      <translation>Cette place peut vous manquer pour une autre carte.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Vous avez gagné !</translation>
    </message>
    <message>
      <source>You worked on a copy of this one, which counts as help</source>
      <translation>Vous avez travaillé sur une copie, ce qui compte comme une aide</translation>
    </message>
    <message>
      <source>Your best time and fewest moves come only from wins without help, at the first attempt at a deal.</source>
      <translation>Votre meilleur temps et votre record de coups ne viennent que de victoires sans aide, au premier essai d’une donne.</translation>
    </message>
    <message>
      <source>Your data</source>
      <translation>Vos données</translation>
    </message>
    <message>
      <source>Your data folder is missing. What you play now goes into it when it is back.</source>
      <translation>Votre dossier de données est introuvable. Ce que vous jouez y sera ajouté à son retour.</translation>
    </message>
    <message>
      <source>Your fewest moves yet</source>
      <translation>Nouveau record de coups</translation>
    </message>
    <message>
      <source>Your first rating: {rating}</source>
      <translation>Votre premier classement : {rating}</translation>
    </message>
    <message>
      <source>Your first win at this level: {level}</source>
      <translation>Votre première victoire à ce niveau : {level}</translation>
    </message>
    <message>
      <source>Your first win in {game}</source>
      <translation>Votre première victoire au jeu {game}</translation>
    </message>
    <message>
      <source>Your game is saved.</source>
      <translation>Votre partie est enregistrée.</translation>
    </message>
    <message>
      <source>Your games are now kept in {folder}</source>
      <translation>Vos parties sont désormais gardées dans {folder}</translation>
    </message>
    <message>
      <source>Your latest changes could not be saved.</source>
      <translation>Vos dernières modifications n’ont pas pu être enregistrées.</translation>
    </message>
    <message>
      <source>Your latest win at a first attempt took the fewest moves known.</source>
      <translation>Votre dernière victoire au premier essai égale le meilleur résultat connu.</translation>
    </message>
    <message numerus="yes">
      <source>Your latest win at a first attempt was %n move(s) over the fewest known.</source>
      <translation>
        <numerusform>Votre dernière victoire au premier essai est à %n coup du meilleur résultat connu.</numerusform>
        <numerusform>Votre dernière victoire au premier essai est à %n coups du meilleur résultat connu.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your losing moves</source>
      <translation>Vos coups perdants</translation>
    </message>
    <message>
      <source>Your mistakes</source>
      <translation>Vos erreurs</translation>
    </message>
    <message>
      <source>Your other game waits as you left it.</source>
      <translation>Votre autre partie vous attend telle que vous l’avez laissée.</translation>
    </message>
    <message>
      <source>Your own puzzle</source>
      <translation>Votre problème</translation>
    </message>
    <message>
      <source>Your own puzzles</source>
      <translation>Vos propres problèmes</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>Votre image</translation>
    </message>
    <message>
      <source>Your picture…</source>
      <translation>Votre image…</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>Classement</translation>
    </message>
    <message>
      <source>Your rating rises as you solve puzzles. Baker picks them to suit it.</source>
      <translation>Votre classement monte quand vous résolvez des problèmes. Baker les choisit en conséquence.</translation>
    </message>
    <message>
      <source>Your rating, puzzle by puzzle</source>
      <translation>Votre classement, problème par problème</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Votre classement : {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>Votre classement : {rating} ({change})</translation>
    </message>
    <message>
      <source>Your record of puzzles</source>
      <translation>Vos résultats aux problèmes</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>Vos résultats</translation>
    </message>
    <message>
      <source>Your saved game ({game})</source>
      <translation>Votre partie enregistrée ({game})</translation>
    </message>
    <message>
      <source>Your settings</source>
      <translation>Vos réglages</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>À vous</translation>
    </message>
    <message>
      <source>a check</source>
      <translation>vérification</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <comment>the pattern of a date, in Qt's letters: 5 Jan 2026</comment>
      <translation>d MMM yyyy</translation>
    </message>
    <message>
      <source>going back</source>
      <translation>retour en arrière</translation>
    </message>
    <message>
      <source>good find</source>
      <translation>bien trouvé</translation>
    </message>
    <message>
      <source>hints</source>
      <translation>indices</translation>
    </message>
    <message>
      <source>loses</source>
      <translation>perd</translation>
    </message>
    <message>
      <source>loses the game</source>
      <translation>fait perdre la partie</translation>
    </message>
    <message>
      <source>of {fewest}</source>
      <comment>follows the count of moves: 6 of 12</comment>
      <translation>sur {fewest}</translation>
    </message>
    <message>
      <source>of ~{fewest}</source>
      <comment>the same, while 12 is only the best known</comment>
      <translation>sur ~{fewest}</translation>
    </message>
    <message>
      <source>solution</source>
      <translation>solution</translation>
    </message>
    <message>
      <source>study</source>
      <translation>analyse</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>suggéré</translation>
    </message>
    <message numerus="yes">
      <source>the win is %n move(s) longer</source>
      <translation>
        <numerusform>la solution s’allonge de %n coup</numerusform>
        <numerusform>la solution s’allonge de %n coups</numerusform>
      </translation>
    </message>
    <message>
      <source>tried in Study</source>
      <translation>essayé en analyse</translation>
    </message>
    <message>
      <source>undone</source>
      <translation>annulé</translation>
    </message>
    <message>
      <source>{card} home</source>
      <translation>{card} en fondation</translation>
    </message>
    <message>
      <source>{card} onto {host}</source>
      <translation>{card} sur {host}</translation>
    </message>
    <message>
      <source>{card} to a cell</source>
      <translation>{card} en cellule</translation>
    </message>
    <message>
      <source>{card} to an empty column</source>
      <translation>{card} en colonne vide</translation>
    </message>
    <message>
      <source>{card} to an empty row</source>
      <translation>{card} en rangée vide</translation>
    </message>
    <message>
      <source>{card}, missing</source>
      <translation>{card}, carte manquante</translation>
    </message>
    <message>
      <source>{card}, on the table twice: {pile}</source>
      <translation>{card}, en double sur la table : {pile}</translation>
    </message>
    <message>
      <source>{card}, placed</source>
      <translation>{card}, carte placée</translation>
    </message>
    <message>
      <source>{card}: {pile}</source>
      <translation>{card} : {pile}</translation>
    </message>
    <message>
      <source>{date}: {state}</source>
      <translation>{date} : {state}</translation>
    </message>
    <message>
      <source>{fault} You are playing with Baker's own cards.</source>
      <translation>{fault} Vous jouez avec les cartes de Baker.</translation>
    </message>
    <message>
      <source>{fault}. It would fit {games}</source>
      <translation>{fault}. Ce tableau conviendrait pour : {games}</translation>
    </message>
    <message>
      <source>{fault}. {other}</source>
      <translation>{fault}. {other}</translation>
    </message>
    <message>
      <source>{file}: could not be read. Baker will try again.</source>
      <translation>{file} : lecture impossible. Baker réessaiera.</translation>
    </message>
    <message>
      <source>{file}: damaged. It is kept aside, and any readable part is back.</source>
      <translation>{file} : fichier endommagé. Il est mis de côté, et ce qui était lisible est rétabli.</translation>
    </message>
    <message>
      <source>{file}: damaged. Its last good copy is back.</source>
      <translation>{file} : fichier endommagé. Sa dernière copie intacte est rétablie.</translation>
    </message>
    <message>
      <source>{file}: from a newer Baker. It is left as it is.</source>
      <translation>{file} : fichier d’un Baker plus récent. Il est laissé tel quel.</translation>
    </message>
    <message>
      <source>{game} #{deal}</source>
      <translation>{game} n° {deal}</translation>
    </message>
    <message>
      <source>{game} #{deal}, daily deal</source>
      <translation>{game} n° {deal}, donne du jour</translation>
    </message>
    <message>
      <source>{game} ({id})</source>
      <translation>{game} ({id})</translation>
    </message>
    <message>
      <source>{game} can have from {least} to {most} cells</source>
      <translation>Le jeu {game} peut avoir de {least} à {most} cellules</translation>
    </message>
    <message>
      <source>{game} has no puzzle '{word}'. It may come from a newer version of Baker</source>
      <translation>Le jeu {game} n’a pas de problème « {word} ». Il vient peut-être d’une version plus récente de Baker</translation>
    </message>
    <message>
      <source>{game} has none of its own, and this game is the most like it.</source>
      <translation>Le jeu {game} n’a pas de cours à lui, et celui-ci est le jeu le plus proche.</translation>
    </message>
    <message>
      <source>{game} has {columns} columns, but this board has {count}</source>
      <translation>Le jeu {game} a {columns} colonnes, mais ce tableau en a {count}</translation>
    </message>
    <message numerus="yes">
      <source>{game} starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>Le jeu {game} commence avec %n As déjà monté.</numerusform>
        <numerusform>Le jeu {game} commence avec %n As déjà montés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{game}, %n cell(s)</source>
      <translation>
        <numerusform>{game}, %n cellule</numerusform>
        <numerusform>{game}, %n cellules</numerusform>
      </translation>
    </message>
    <message>
      <source>{game}, Kings only</source>
      <translation>{game}, Rois seulement</translation>
    </message>
    <message>
      <source>{game}, any card fills</source>
      <translation>{game}, colonnes vides ouvertes</translation>
    </message>
    <message>
      <source>{game}, columns stay empty</source>
      <translation>{game}, colonnes vides fermées</translation>
    </message>
    <message>
      <source>{game}, custom board</source>
      <translation>{game}, tableau personnalisé</translation>
    </message>
    <message>
      <source>{game}, daily deal of {date}</source>
      <translation>{game}, donne du jour ({date})</translation>
    </message>
    <message>
      <source>{game}, house rules</source>
      <translation>{game}, règles maison</translation>
    </message>
    <message>
      <source>{game}, no cells</source>
      <translation>{game}, sans cellules</translation>
    </message>
    <message>
      <source>{game}, puzzle</source>
      <translation>{game}, problème</translation>
    </message>
    <message>
      <source>{game}, rows stay empty</source>
      <translation>{game}, rangées vides fermées</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <source>{move}. Then home: {cards}</source>
      <translation>{move}. Puis en fondation : {cards}</translation>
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
      <translation>Impossible d’ouvrir {name}.</translation>
    </message>
    <message>
      <source>{name} cannot be saved.</source>
      <translation>Impossible d’enregistrer {name}.</translation>
    </message>
    <message>
      <source>{name} could not be written.</source>
      <translation>Impossible d’écrire {name}.</translation>
    </message>
    <message>
      <source>{name} is damaged, so Baker cannot show it.</source>
      <translation>Le fichier {name} est endommagé : Baker ne peut pas l’afficher.</translation>
    </message>
    <message>
      <source>{name} is not a JPEG or PNG picture.</source>
      <translation>{name} n’est pas une image JPEG ou PNG.</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may have up to {most} megapixels.</source>
      <translation>L’image {name} est trop grande. Elle ne doit pas dépasser {most} mégapixels.</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may take up to {most} MB.</source>
      <translation>Le fichier {name} est trop gros. Une image ne doit pas dépasser {most} Mo.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} sur {count}</translation>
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
      <translation>{pile}, après {card:le}</translation>
    </message>
    <message>
      <source>{pile}, before the {card}</source>
      <translation>{pile}, avant {card:le}</translation>
    </message>
    <message>
      <source>{pile}, card {number}</source>
      <translation>{pile}, carte {number}</translation>
    </message>
    <message>
      <source>{pile}, closed</source>
      <translation>{pile}, fermée</translation>
    </message>
    <message>
      <source>{pile}, covered by {count}</source>
      <translation>{pile}, cartes par-dessus : {count}</translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <translation>{pile}, vide</translation>
    </message>
    <message>
      <source>{pile}, takes a King</source>
      <translation>{pile}, accepte un Roi</translation>
    </message>
    <message numerus="yes">
      <source>{stars} of %n star(s)</source>
      <translation>
        <numerusform>Étoiles : {stars} sur %n</numerusform>
        <numerusform>Étoiles : {stars} sur %n</numerusform>
      </translation>
    </message>
    <message>
      <source>“{name}” is not a deck of cards for KPatience.</source>
      <translation>« {name} » n’est pas un paquet de cartes pour KPatience.</translation>
    </message>
  </context>
</TS>
