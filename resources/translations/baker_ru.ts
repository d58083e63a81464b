<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
  <context>
    <name>Baker</name>
    <message>
      <source>#{deal}</source>
      <translation>№{deal}</translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) can move at once</source>
      <translation>
        <numerusform>За ход можно перенести %n карту</numerusform>
        <numerusform>За ход можно перенести %n карты</numerusform>
        <numerusform>За ход можно перенести %n карт</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more game(s) under way</source>
      <translation>
        <numerusform>Ещё %n начатая партия</numerusform>
        <numerusform>Ещё %n начатые партии</numerusform>
        <numerusform>Ещё %n начатых партий</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more warm-up(s), and you have a rating.</source>
      <translation>
        <numerusform>Ещё %n разминка — и у вас будет рейтинг.</numerusform>
        <numerusform>Ещё %n разминки — и у вас будет рейтинг.</numerusform>
        <numerusform>Ещё %n разминок — и у вас будет рейтинг.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s)</source>
      <translation>
        <numerusform>%n ход</numerusform>
        <numerusform>%n хода</numerusform>
        <numerusform>%n ходов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) in {time}</source>
      <translation>
        <numerusform>%n ход за {time}</numerusform>
        <numerusform>%n хода за {time}</numerusform>
        <numerusform>%n ходов за {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) left</source>
      <translation>
        <numerusform>Остался %n ход</numerusform>
        <numerusform>Осталось %n хода</numerusform>
        <numerusform>Осталось %n ходов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the best known is {fewest}</source>
      <translation>
        <numerusform>%n ход, в лучшем известном решении — {fewest}</numerusform>
        <numerusform>%n хода, в лучшем известном решении — {fewest}</numerusform>
        <numerusform>%n ходов, в лучшем известном решении — {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the fewest is {fewest}</source>
      <translation>
        <numerusform>%n ход, минимум — {fewest}</numerusform>
        <numerusform>%n хода, минимум — {fewest}</numerusform>
        <numerusform>%n ходов, минимум — {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), counting those home, in {time}</source>
      <translation>
        <numerusform>%n ход, считая ходы в дом, за {time}</numerusform>
        <numerusform>%n хода, считая ходы в дом, за {time}</numerusform>
        <numerusform>%n ходов, считая ходы в дом, за {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) where you went wrong</source>
      <translation>
        <numerusform>%n позиция, где вы ошиблись</numerusform>
        <numerusform>%n позиции, где вы ошиблись</numerusform>
        <numerusform>%n позиций, где вы ошиблись</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) that you missed</source>
      <translation>
        <numerusform>%n нерешённая задача</numerusform>
        <numerusform>%n нерешённые задачи</numerusform>
        <numerusform>%n нерешённых задач</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) to retry</source>
      <translation>
        <numerusform>%n задача на повторение</numerusform>
        <numerusform>%n задачи на повторение</numerusform>
        <numerusform>%n задач на повторение</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n звезда</numerusform>
        <numerusform>%n звезды</numerusform>
        <numerusform>%n звёзд</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), with help</source>
      <translation>
        <numerusform>%n звезда, с помощью</numerusform>
        <numerusform>%n звезды, с помощью</numerusform>
        <numerusform>%n звёзд, с помощью</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), {unaided} without help</source>
      <translation>
        <numerusform>%n звезда, из них {unaided} без помощи</numerusform>
        <numerusform>%n звезды, из них {unaided} без помощи</numerusform>
        <numerusform>%n звёзд, из них {unaided} без помощи</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row</source>
      <translation>
        <numerusform>%n победа подряд</numerusform>
        <numerusform>%n победы подряд</numerusform>
        <numerusform>%n побед подряд</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row: your longest streak</source>
      <translation>
        <numerusform>%n победа подряд — ваша лучшая серия</numerusform>
        <numerusform>%n победы подряд — ваша лучшая серия</numerusform>
        <numerusform>%n побед подряд — ваша лучшая серия</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About Baker</source>
      <translation>&amp;О программе Baker</translation>
    </message>
    <message>
      <source>&amp;Back to That Game</source>
      <translation>&amp;К той партии</translation>
    </message>
    <message>
      <source>&amp;Cards and Table</source>
      <translation>&amp;Карты и стол</translation>
    </message>
    <message>
      <source>&amp;Cells</source>
      <translation>&amp;Ячейки</translation>
    </message>
    <message>
      <source>&amp;Check: Can It Still Be Won?</source>
      <translation>Про&amp;верка: можно ли выиграть?</translation>
    </message>
    <message>
      <source>&amp;Choose a Game</source>
      <translation>&amp;Выбрать игру</translation>
    </message>
    <message>
      <source>&amp;Double-tap sends a card home</source>
      <translation>&amp;Двойное нажатие — в дом</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Правка</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Экспорт…</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>&amp;Во весь экран</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>И&amp;гра</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <comment>a menu</comment>
      <translation>&amp;Игра</translation>
    </message>
    <message>
      <source>&amp;Give Up</source>
      <translation>&amp;Сдаться</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Справка</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Подсказка</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Как играть</translation>
    </message>
    <message>
      <source>&amp;Keep</source>
      <translation>&amp;Оставить</translation>
    </message>
    <message>
      <source>&amp;Keep Playing</source>
      <translation>&amp;Играть дальше</translation>
    </message>
    <message>
      <source>&amp;Larger Text</source>
      <translation>&amp;Увеличить текст</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>&amp;Обучение</translation>
    </message>
    <message>
      <source>&amp;Make It {card}</source>
      <translation>&amp;Заменить на {card:acc}</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <comment>a setting</comment>
      <translation>&amp;Без звука</translation>
    </message>
    <message>
      <source>&amp;New Deal</source>
      <translation>&amp;Новый расклад</translation>
    </message>
    <message>
      <source>&amp;Next Column</source>
      <translation>&amp;Новый столбец</translation>
    </message>
    <message>
      <source>&amp;Next Row</source>
      <translation>&amp;Новый ряд</translation>
    </message>
    <message>
      <source>&amp;Not Now</source>
      <translation>&amp;Не сейчас</translation>
    </message>
    <message>
      <source>&amp;Nudge: Which Card to Aim For</source>
      <translation>&amp;Намёк: какая карта нужна</translation>
    </message>
    <message>
      <source>&amp;Number</source>
      <translation>&amp;Номер</translation>
    </message>
    <message>
      <source>&amp;Open a File…</source>
      <translation>Открыть &amp;файл…</translation>
    </message>
    <message>
      <source>&amp;Paste Board, Moves or Link</source>
      <translation>Вставить &amp;позицию, ходы или ссылку</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Играть</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <comment>a page of settings</comment>
      <translation>&amp;Игра</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>П&amp;рогресс</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>В&amp;ыход</translation>
    </message>
    <message>
      <source>&amp;Quit Anyway</source>
      <translation>Всё равно &amp;выйти</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Вернуть</translation>
    </message>
    <message>
      <source>&amp;Reset</source>
      <translation>&amp;Сбросить</translation>
    </message>
    <message>
      <source>&amp;Reset…</source>
      <translation>&amp;Сброс…</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>&amp;Заново</translation>
    </message>
    <message>
      <source>&amp;Share…</source>
      <translation>&amp;Поделиться…</translation>
    </message>
    <message>
      <source>&amp;Show Baker in</source>
      <translation>&amp;Язык Baker</translation>
    </message>
    <message>
      <source>&amp;Show Solution</source>
      <translation>&amp;Показать решение</translation>
    </message>
    <message>
      <source>&amp;Show the Hint</source>
      <translation>&amp;Подсказать</translation>
    </message>
    <message>
      <source>&amp;Stay</source>
      <translation>&amp;Остаться</translation>
    </message>
    <message>
      <source>&amp;Study</source>
      <translation>&amp;Разбор</translation>
    </message>
    <message>
      <source>&amp;Study This Game</source>
      <translation>&amp;Разобрать эту партию</translation>
    </message>
    <message>
      <source>&amp;Take It Off</source>
      <translation>&amp;Убрать</translation>
    </message>
    <message>
      <source>&amp;Tap a card to move it</source>
      <translation>Ход &amp;нажатием на карту</translation>
    </message>
    <message>
      <source>&amp;Tour</source>
      <translation>&amp;Тур</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Отменить</translation>
    </message>
    <message>
      <source>&amp;Undo Reset</source>
      <translation>&amp;Отменить сброс</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Вид</translation>
    </message>
    <message>
      <source>&amp;Volume</source>
      <translation>&amp;Громкость</translation>
    </message>
    <message>
      <source>&amp;Winnable deals only</source>
      <translation>&amp;Только решаемые расклады</translation>
    </message>
    <message>
      <source>'{word}' in '{remark}' may be a move. Put moves on a line of their own, or start the remark with #</source>
      <translation>«{word}» в «{remark}» может быть ходом. Запишите ходы отдельной строкой или начните примечание с #</translation>
    </message>
    <message>
      <source>'{word}' is not a card</source>
      <translation>«{word}» — не карта</translation>
    </message>
    <message>
      <source>'{word}' is not a deal number. Deals run from 1 to {last}</source>
      <translation>«{word}» — не номер расклада. Номера идут от 1 до {last}</translation>
    </message>
    <message>
      <source>'{word}' is not a link such as baker://freecell?deal=617</source>
      <translation>«{word}» — не ссылка вида baker://freecell?deal=617</translation>
    </message>
    <message>
      <source>'{word}' is not a move such as 7H&gt;8S</source>
      <translation>«{word}» — не ход вида 7H&gt;8S</translation>
    </message>
    <message>
      <source>'{word}' is not a number of cells</source>
      <translation>«{word}» — не число ячеек</translation>
    </message>
    <message>
      <source>'{word}' is not a rule for empty columns. The rules are {fills}</source>
      <translation>«{word}» — не правило для пустых столбцов. Есть такие правила: {fills}</translation>
    </message>
    <message numerus="yes">
      <source>+%n move(s)</source>
      <translation>
        <numerusform>+%n ход</numerusform>
        <numerusform>+%n хода</numerusform>
        <numerusform>+%n ходов</numerusform>
      </translation>
    </message>
    <message>
      <source>10 of {suit}</source>
      <translation>десятка {suit}|gen=[десятки {suit}]|dat=[десятке {suit}]|acc=[десятку {suit}]|ins=[десяткой {suit}]|pre=[десятке {suit}]</translation>
    </message>
    <message>
      <source>2 of {suit}</source>
      <translation>двойка {suit}|gen=[двойки {suit}]|dat=[двойке {suit}]|acc=[двойку {suit}]|ins=[двойкой {suit}]|pre=[двойке {suit}]</translation>
    </message>
    <message>
      <source>3 of {suit}</source>
      <translation>тройка {suit}|gen=[тройки {suit}]|dat=[тройке {suit}]|acc=[тройку {suit}]|ins=[тройкой {suit}]|pre=[тройке {suit}]</translation>
    </message>
    <message>
      <source>4 of {suit}</source>
      <translation>четвёрка {suit}|gen=[четвёрки {suit}]|dat=[четвёрке {suit}]|acc=[четвёрку {suit}]|ins=[четвёркой {suit}]|pre=[четвёрке {suit}]</translation>
    </message>
    <message>
      <source>5 of {suit}</source>
      <translation>пятёрка {suit}|gen=[пятёрки {suit}]|dat=[пятёрке {suit}]|acc=[пятёрку {suit}]|ins=[пятёркой {suit}]|pre=[пятёрке {suit}]</translation>
    </message>
    <message>
      <source>6 of {suit}</source>
      <translation>шестёрка {suit}|gen=[шестёрки {suit}]|dat=[шестёрке {suit}]|acc=[шестёрку {suit}]|ins=[шестёркой {suit}]|pre=[шестёрке {suit}]</translation>
    </message>
    <message>
      <source>7 of {suit}</source>
      <translation>семёрка {suit}|gen=[семёрки {suit}]|dat=[семёрке {suit}]|acc=[семёрку {suit}]|ins=[семёркой {suit}]|pre=[семёрке {suit}]</translation>
    </message>
    <message>
      <source>8 of {suit}</source>
      <translation>восьмёрка {suit}|gen=[восьмёрки {suit}]|dat=[восьмёрке {suit}]|acc=[восьмёрку {suit}]|ins=[восьмёркой {suit}]|pre=[восьмёрке {suit}]</translation>
    </message>
    <message>
      <source>9 of {suit}</source>
      <translation>девятка {suit}|gen=[девятки {suit}]|dat=[девятке {suit}]|acc=[девятку {suit}]|ins=[девяткой {suit}]|pre=[девятке {suit}]</translation>
    </message>
    <message>
      <source>A board in JSON must be well formed, and have lists of cards under 'tableau piles'</source>
      <translation>Позиция в JSON должна быть записана без ошибок и содержать списки карт под ключом 'tableau piles'</translation>
    </message>
    <message>
      <source>A card can lie on only one other. Find that one before you use a cell.</source>
      <translation>Каждая карта может лечь только на одну другую. Найдите её, прежде чем занять ячейку.</translation>
    </message>
    <message>
      <source>A card goes home by itself as soon as it can, since nothing can need it then.</source>
      <translation>Карта сама уходит в дом, как только может: тогда она уже не понадобится.</translation>
    </message>
    <message>
      <source>A card goes on any card one higher, whatever its colour.</source>
      <translation>Карту кладут на любую карту на ранг старше, цвет не важен.</translation>
    </message>
    <message>
      <source>A card goes on any card one higher. An emptied column stays closed.</source>
      <translation>Карту кладут на любую карту на ранг старше. Опустевший столбец занять нельзя.</translation>
    </message>
    <message>
      <source>A card goes on any uncovered card that is one higher: the {card} on any 8.</source>
      <translation>Карту кладут на любую незакрытую карту на ранг старше: {card:acc} — на любую восьмёрку.</translation>
    </message>
    <message>
      <source>A card goes on one a rank higher and of the other colour: the {card} on an 8 of Clubs or Spades.</source>
      <translation>Карту кладут на карту другого цвета на ранг старше: {card:acc} — на восьмёрку треф или пик.</translation>
    </message>
    <message>
      <source>A card goes on one higher, of the other colour.</source>
      <translation>Карту кладут на карту другого цвета на ранг старше.</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit.</source>
      <translation>Карту кладут только на карту той же масти на ранг старше.</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit: the {card} on the {host}.</source>
      <translation>Карту кладут только на карту той же масти на ранг старше: {card:acc} — на {host:acc}.</translation>
    </message>
    <message>
      <source>A card that is home never comes back, so that choice can decide a game.</source>
      <translation>Из дома карта не возвращается, поэтому такой выбор может решить исход партии.</translation>
    </message>
    <message>
      <source>A card that is home stays there</source>
      <translation>Карта, попавшая в дом, там и остаётся</translation>
    </message>
    <message>
      <source>A card that lies on a lower one of its suit must move before that suit can finish.</source>
      <translation>Если карта лежит на младшей карте своей масти, её придётся переложить, иначе масть не собрать.</translation>
    </message>
    <message>
      <source>A cell holds only one card</source>
      <translation>В ячейке помещается только одна карта</translation>
    </message>
    <message>
      <source>A cell is a place to park any one card.</source>
      <translation>Ячейка — место, куда можно отложить одну любую карту.</translation>
    </message>
    <message>
      <source>A cell is only lent. When its card fits on a column, you can have the cell back.</source>
      <translation>Ячейку занимают лишь на время. Когда карте найдётся место в столбце, ячейку можно освободить.</translation>
    </message>
    <message>
      <source>A chart begins with your next win of a deal at the first attempt.</source>
      <translation>График появится после вашей следующей победы с первой попытки.</translation>
    </message>
    <message>
      <source>A close relative of Baker's Game, named for its eight cells.</source>
      <translation>Близкий родственник «Пасьянса Бейкера», названный так за восемь ячеек.</translation>
    </message>
    <message>
      <source>A column that is emptied can never be filled again.</source>
      <translation>Опустевший столбец больше занять нельзя.</translation>
    </message>
    <message>
      <source>A custom board does not count in the statistics.</source>
      <translation>Своя позиция не идёт в статистику.</translation>
    </message>
    <message numerus="yes">
      <source>A daily streak of %n day(s)</source>
      <translation>
        <numerusform>Серия: %n день</numerusform>
        <numerusform>Серия: %n дня</numerusform>
        <numerusform>Серия: %n дней</numerusform>
      </translation>
    </message>
    <message>
      <source>A few minutes, on the table</source>
      <translation>Несколько минут, прямо за столом</translation>
    </message>
    <message>
      <source>A game counts from your first move. Giving it up for another deal is a loss, unless the deal could never be won. Restarting, switching games and quitting are free.</source>
      <translation>Партия идёт в счёт с первого хода. Бросить её ради другого расклада — поражение, если только расклад не был нерешаемым. Начать заново, сменить игру или выйти можно без потерь.</translation>
    </message>
    <message>
      <source>A guess. Look at the {card}.</source>
      <translation>Это догадка. Посмотрите на {card:acc}.</translation>
    </message>
    <message>
      <source>A guess. Try to get the {card} home.</source>
      <translation>Это догадка. Попробуйте отправить {card:acc} в дом.</translation>
    </message>
    <message>
      <source>A guess. {move}: {reason}</source>
      <translation>Это догадка. {move}. {reason}</translation>
    </message>
    <message>
      <source>A harder one</source>
      <translation>Потруднее</translation>
    </message>
    <message>
      <source>A hint counts as help</source>
      <translation>Подсказка считается помощью</translation>
    </message>
    <message>
      <source>A later try</source>
      <translation>Не с первой попытки</translation>
    </message>
    <message>
      <source>A move that only prepares</source>
      <translation>Подготовительный ход</translation>
    </message>
    <message>
      <source>A much easier one</source>
      <translation>Намного легче</translation>
    </message>
    <message>
      <source>A much harder one</source>
      <translation>Намного труднее</translation>
    </message>
    <message>
      <source>A new best time</source>
      <translation>Новый рекорд времени</translation>
    </message>
    <message>
      <source>A new language takes effect when Baker next starts.</source>
      <translation>Новый язык включится при следующем запуске Baker.</translation>
    </message>
    <message>
      <source>A new rating takes big steps, until Baker knows you better.</source>
      <translation>Поначалу рейтинг меняется резко, пока Baker не узнает вас лучше.</translation>
    </message>
    <message>
      <source>A past day can be played, but it does not mend the streak.</source>
      <translation>Расклад прошедшего дня можно сыграть, но серию это не восстановит.</translation>
    </message>
    <message>
      <source>A past day's deal does not mend the streak.</source>
      <translation>Расклад прошедшего дня не восстанавливает серию.</translation>
    </message>
    <message>
      <source>A past game</source>
      <translation>Прошлая партия</translation>
    </message>
    <message>
      <source>A perfect game!</source>
      <translation>Идеальная партия!</translation>
    </message>
    <message>
      <source>A picture's bright parts are dimmed, so that the cards and words stand out.</source>
      <translation>Светлые места картинки затемняются, чтобы карты и текст были хорошо видны.</translation>
    </message>
    <message>
      <source>A position from a real deal, and a goal to reach. Any way that reaches it passes.</source>
      <translation>Позиция из настоящего расклада и цель. Годится любой путь к ней.</translation>
    </message>
    <message>
      <source>A puzzle that you miss waits here.</source>
      <translation>Здесь вас будут ждать нерешённые задачи.</translation>
    </message>
    <message>
      <source>A row that is emptied can never be filled again.</source>
      <translation>Опустевший ряд больше занять нельзя.</translation>
    </message>
    <message>
      <source>A row's outer card is the one farthest from the home piles. In a narrow window the rows hang down as columns, and it is the lowest one.</source>
      <translation>Крайняя карта ряда — самая дальняя от стопок дома. В узком окне ряды идут вниз, как столбцы, и крайняя карта — нижняя.</translation>
    </message>
    <message>
      <source>A saved file</source>
      <translation>Сохранённые данные</translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), the last {unaided} without help.</source>
      <translation>
        <numerusform>Серия: %n день. Текущая серия без помощи: {unaided}.</numerusform>
        <numerusform>Серия: %n дня. Текущая серия без помощи: {unaided}.</numerusform>
        <numerusform>Серия: %n дней. Текущая серия без помощи: {unaided}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), with some help.</source>
      <translation>
        <numerusform>Серия: %n день, не без помощи.</numerusform>
        <numerusform>Серия: %n дня, не без помощи.</numerusform>
        <numerusform>Серия: %n дней, не без помощи.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), without help.</source>
      <translation>
        <numerusform>Серия: %n день, без помощи.</numerusform>
        <numerusform>Серия: %n дня, без помощи.</numerusform>
        <numerusform>Серия: %n дней, без помощи.</numerusform>
      </translation>
    </message>
    <message>
      <source>A stricter relative of FreeCell.</source>
      <translation>Более строгий родственник «Свободной ячейки».</translation>
    </message>
    <message>
      <source>A traditional solitaire, named for its thirteen columns. It has no connection with Baker's Game.</source>
      <translation>Традиционный пасьянс, названный так за тринадцать столбцов. С «Пасьянсом Бейкера» он не связан.</translation>
    </message>
    <message>
      <source>A traditional solitaire. The home piles are the castle, and the rows besiege it.</source>
      <translation>Традиционный пасьянс. Стопки дома — это замок, а ряды его осаждают.</translation>
    </message>
    <message>
      <source>A traditional variant of Baker's Dozen.</source>
      <translation>Традиционный вариант «Чёртовой дюжины».</translation>
    </message>
    <message>
      <source>A traditional variant of Beleaguered Castle.</source>
      <translation>Традиционный вариант «Осаждённого замка».</translation>
    </message>
    <message>
      <source>A variant of Baker's Dozen. Books and programs differ on its rules.</source>
      <translation>Вариант «Чёртовой дюжины». В разных книгах и программах его правила различаются.</translation>
    </message>
    <message>
      <source>A variant that lies between Baker's Dozen and Spanish Patience.</source>
      <translation>Нечто среднее между «Чёртовой дюжиной» и «Испанским пасьянсом».</translation>
    </message>
    <message>
      <source>A win counts as helped after a hint or a nudge, going back to a winnable position, the solution, Study, or being told that it is lost. Help stays with the deal, however often you play it. Undo is free.</source>
      <translation>Помощью считаются подсказка, намёк, откат к выигрышной позиции, показ решения, разбор и сообщение о том, что партия проиграна. Отметка о помощи остаётся за раскладом, сколько бы раз вы его ни играли. Отмена ходов помощью не считается.</translation>
    </message>
    <message numerus="yes">
      <source>A win in %n move(s) earns the third star.</source>
      <translation>
        <numerusform>Победа за %n ход принесёт третью звезду.</numerusform>
        <numerusform>Победа за %n хода принесёт третью звезду.</numerusform>
        <numerusform>Победа за %n ходов принесёт третью звезду.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A win in at most %n move(s) earns the second star.</source>
      <translation>
        <numerusform>Победа не более чем за %n ход принесёт вторую звезду.</numerusform>
        <numerusform>Победа не более чем за %n хода принесёт вторую звезду.</numerusform>
        <numerusform>Победа не более чем за %n ходов принесёт вторую звезду.</numerusform>
      </translation>
    </message>
    <message>
      <source>A win of this deal will still count. It will be marked as helped, and set no record. Undo is always free. Baker says this only once.</source>
      <translation>Победа в этом раскладе всё равно будет засчитана, но как победа с помощью и без рекордов. Отмена ходов помощью не считается. Больше Baker об этом не напомнит.</translation>
    </message>
    <message>
      <source>A&amp;nimation</source>
      <translation>Анима&amp;ция</translation>
    </message>
    <message>
      <source>About {share} of the deals can be won.</source>
      <translation>Выиграть можно примерно {share} раскладов.</translation>
    </message>
    <message>
      <source>Above your rating</source>
      <translation>Выше вашего рейтинга</translation>
    </message>
    <message>
      <source>Ace of {suit}</source>
      <translation>туз {suit}|gen=[туза {suit}]|dat=[тузу {suit}]|acc=[туза {suit}]|ins=[тузом {suit}]|pre=[тузе {suit}]</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once all four cards one rank lower are home, since nothing can need it then.</source>
      <translation>Тузы и двойки уходят в дом сами. Любая другая карта уходит, когда в доме все четыре карты на ранг младше: тогда она уже не понадобится.</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once both cards one rank lower and of the other colour are home, since nothing can need it then.</source>
      <translation>Тузы и двойки уходят в дом сами. Любая другая карта уходит, когда в доме обе карты другого цвета на ранг младше: тогда она уже не понадобится.</translation>
    </message>
    <message>
      <source>After move {number}, {move}</source>
      <translation>После хода {number}: {move}</translation>
    </message>
    <message>
      <source>After sending the {card} home</source>
      <translation>После отправки {card:gen} в дом</translation>
    </message>
    <message>
      <source>After the suggested move, {move}</source>
      <translation>После предложенного хода {move}</translation>
    </message>
    <message>
      <source>After trying to send the {card} home</source>
      <translation>После пробной отправки {card:gen} в дом</translation>
    </message>
    <message>
      <source>After trying {move} as move {number}</source>
      <translation>После пробного хода {number}: {move}</translation>
    </message>
    <message>
      <source>After {move}, the game cannot be won.</source>
      <translation>После хода {move} выиграть нельзя.</translation>
    </message>
    <message>
      <source>After {move}, the puzzle cannot be solved.</source>
      <translation>После хода {move} задачу решить нельзя.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Все игры</translation>
    </message>
    <message>
      <source>Also there twice: {cards}</source>
      <translation>Тоже повторяются: {cards}</translation>
    </message>
    <message>
      <source>An &amp;empty column takes</source>
      <translation>&amp;Пустой столбец принимает</translation>
    </message>
    <message>
      <source>An easier deal: {level}</source>
      <translation>Расклад полегче: {level}</translation>
    </message>
    <message>
      <source>An easier one</source>
      <translation>Полегче</translation>
    </message>
    <message>
      <source>An empty column</source>
      <translation>Пустой столбец</translation>
    </message>
    <message>
      <source>An empty column cannot be filled</source>
      <translation>Пустой столбец занять нельзя</translation>
    </message>
    <message>
      <source>An empty column is worth more than a cell: it takes any card, or several in order.</source>
      <translation>Пустой столбец ценнее ячейки: он принимает любую карту или несколько карт по порядку.</translation>
    </message>
    <message>
      <source>An empty column takes any card, not only a King. While it stays empty, your runs can be twice as long. Put the {card} there to free the {nine}.</source>
      <translation>Пустой столбец принимает любую карту, не только короля. Пока он пуст, можно переносить вдвое более длинные цепочки. Положите туда {card:acc}, чтобы открыть {nine:acc}.</translation>
    </message>
    <message>
      <source>An empty row cannot be filled</source>
      <translation>Пустой ряд занять нельзя</translation>
    </message>
    <message numerus="yes">
      <source>An example and %n puzzle(s)</source>
      <translation>
        <numerusform>Пример и %n задача</numerusform>
        <numerusform>Пример и %n задачи</numerusform>
        <numerusform>Пример и %n задач</numerusform>
      </translation>
    </message>
    <message>
      <source>Another Baker is open, and does not answer.</source>
      <translation>Baker уже открыт и не отвечает.</translation>
    </message>
    <message>
      <source>Another game</source>
      <translation>Другая игра</translation>
    </message>
    <message>
      <source>Another puzzle</source>
      <translation>Другая задача</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Любой</translation>
    </message>
    <message>
      <source>Any card</source>
      <translation>Любую карту</translation>
    </message>
    <message>
      <source>Any card can start an empty column.</source>
      <translation>Пустой столбец может занять любая карта.</translation>
    </message>
    <message>
      <source>Any card can start an empty row.</source>
      <translation>Пустой ряд может занять любая карта.</translation>
    </message>
    <message>
      <source>Any position</source>
      <translation>Любая позиция</translation>
    </message>
    <message>
      <source>Any win earns a star. One and a half times the fewest moves earns two, and the proved fewest three. Stars won with help are hollow. Three without help are a perfect game.</source>
      <translation>Любая победа приносит звезду. Если превысить минимум ходов не более чем в полтора раза, звёзд будет две, а за доказанный минимум — три. За победу с помощью даются контурные звёзды. Три звезды без помощи — идеальная партия.</translation>
    </message>
    <message>
      <source>Art Cabral wrote it for the Macintosh. The towers are its cells.</source>
      <translation>Арт Кабрал написал его для Macintosh под названием Seahaven Towers. Башни — это его ячейки.</translation>
    </message>
    <message>
      <source>As in Klondike, a card goes on one that is a rank higher and of the other colour. Put the {card} on the {host}.</source>
      <translation>Как в «Косынке», карту кладут на карту другого цвета на ранг старше. Положите {card:acc} на {host:acc}.</translation>
    </message>
    <message>
      <source>As text, each by its card.</source>
      <translation>Текстом, каждый ход назван по карте.</translation>
    </message>
    <message>
      <source>At the start</source>
      <translation>В начале</translation>
    </message>
    <message>
      <source>At the table, the M key turns the sound off and on.</source>
      <translation>За столом звук выключает и включает клавиша M.</translation>
    </message>
    <message>
      <source>Automatic moves</source>
      <translation>Автоматические ходы</translation>
    </message>
    <message>
      <source>Average time</source>
      <translation>Среднее время</translation>
    </message>
    <message>
      <source>Back</source>
      <comment>of a card</comment>
      <translation>Рубашка</translation>
    </message>
    <message>
      <source>Back at move {number}. From here the game can be won</source>
      <translation>Откат к ходу {number}. Отсюда можно выиграть</translation>
    </message>
    <message>
      <source>Back at the start. Redo brings your moves back</source>
      <translation>Партия начата заново. «Вернуть» восстановит ваши ходы</translation>
    </message>
    <message>
      <source>Back from home: {cards}</source>
      <translation>Из дома обратно: {cards}</translation>
    </message>
    <message>
      <source>Back to game</source>
      <translation>К партии</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>Назад к столу</translation>
    </message>
    <message>
      <source>Back to your game</source>
      <translation>К своей партии</translation>
    </message>
    <message>
      <source>Baker cannot keep a copy of your picture: {cause}</source>
      <translation>Baker не может сохранить копию вашей картинки: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot keep your games in {folder}</source>
      <translation>Baker не может хранить ваши партии в папке {folder}</translation>
    </message>
    <message>
      <source>Baker cannot read which data folder you chose. Choose it again in Settings.</source>
      <translation>Baker не может прочитать, какую папку с данными вы выбрали. Выберите её заново в настройках.</translation>
    </message>
    <message>
      <source>Baker cannot read {name}: {cause}</source>
      <translation>Baker не может прочитать {name}: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot remove its copy of your picture: {cause}</source>
      <translation>Baker не может удалить свою копию вашей картинки: {cause}</translation>
    </message>
    <message>
      <source>Baker cannot save just now ({reason}). Play on: saving resumes when it can.</source>
      <translation>Baker сейчас не может сохранять ({reason}). Играйте дальше: сохранение возобновится, когда станет возможно.</translation>
    </message>
    <message>
      <source>Baker could not find a useful move here</source>
      <translation>Baker не нашёл здесь полезного хода</translation>
    </message>
    <message>
      <source>Baker could not make a puzzle of that mistake.</source>
      <translation>Baker не смог составить задачу из этой ошибки.</translation>
    </message>
    <message>
      <source>Baker could not work out whether this can be won</source>
      <translation>Baker не смог выяснить, можно ли здесь выиграть</translation>
    </message>
    <message>
      <source>Baker looks for {folder} each time it starts. Settings can choose another folder.</source>
      <translation>Baker ищет папку {folder} при каждом запуске. В настройках можно выбрать другую.</translation>
    </message>
    <message>
      <source>Baker played this one, so it does not count as your win.</source>
      <translation>Эту партию сыграл Baker, поэтому она не считается вашей победой.</translation>
    </message>
    <message>
      <source>Baker plays the game to its end, and that will not count as your win.</source>
      <translation>Baker доиграет партию до конца, и это не будет считаться вашей победой.</translation>
    </message>
    <message>
      <source>Baker ran into an unexpected error.</source>
      <translation>В Baker произошла непредвиденная ошибка.</translation>
    </message>
    <message>
      <source>Baker uses no network. Save the file first, and then drop it here.</source>
      <translation>Baker не выходит в сеть. Сначала сохраните файл, а затем перетащите его сюда.</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>Чёртова дюжина</translation>
    </message>
    <message>
      <source>Baker's Dozen made easier: any card fills an empty column.</source>
      <translation>«Чёртова дюжина» попроще: пустой столбец занимает любая карта.</translation>
    </message>
    <message>
      <source>Baker's Dozen made harder: ten longer columns, and two Aces already home.</source>
      <translation>«Чёртова дюжина» посложнее: десять столбцов подлиннее, два туза уже в доме.</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Пасьянс Бейкера</translation>
    </message>
    <message>
      <source>Baker's copy of your picture is missing or damaged. You can choose the picture again under View, Cards and Table.</source>
      <translation>Копия вашей картинки в Baker пропала или повреждена. Картинку можно выбрать снова: меню «Вид», «Карты и стол».</translation>
    </message>
    <message>
      <source>Banknote</source>
      <translation>Банкнота</translation>
    </message>
    <message>
      <source>Before move {number}</source>
      <translation>Перед ходом {number}</translation>
    </message>
    <message>
      <source>Before sending the {card} home</source>
      <translation>Перед отправкой {card:gen} в дом</translation>
    </message>
    <message>
      <source>Before you move, see where each of those cards could go.</source>
      <translation>Прежде чем ходить, посмотрите, куда может уйти каждая из них.</translation>
    </message>
    <message>
      <source>Before you send a card home, ask whether a lower card still needs to lie on it.</source>
      <translation>Прежде чем отправить карту в дом, подумайте, не нужно ли ещё положить на неё младшую.</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>Осаждённый замок</translation>
    </message>
    <message>
      <source>Beleaguered Castle made easier: cards that fit go home during the deal.</source>
      <translation>«Осаждённый замок» попроще: подходящие карты уходят в дом уже при раздаче.</translation>
    </message>
    <message>
      <source>Beleaguered Castle made harder: the Aces must be dug out too.</source>
      <translation>«Осаждённый замок» посложнее: тузы тоже нужно откопать.</translation>
    </message>
    <message>
      <source>Below your rating</source>
      <translation>Ниже вашего рейтинга</translation>
    </message>
    <message>
      <source>Best known</source>
      <translation>Лучшее известное</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Лучшая серия</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Лучшее время</translation>
    </message>
    <message numerus="yes">
      <source>Better at move {number}: send %n card(s) home, then {move}. {reason}</source>
      <translation>
        <numerusform>На {number}-м ходу лучше: отправить %n карту в дом, затем {move}. {reason}</numerusform>
        <numerusform>На {number}-м ходу лучше: отправить %n карты в дом, затем {move}. {reason}</numerusform>
        <numerusform>На {number}-м ходу лучше: отправить %n карт в дом, затем {move}. {reason}</numerusform>
      </translation>
    </message>
    <message>
      <source>Better at move {number}: send every card home.</source>
      <translation>На {number}-м ходу лучше: отправить все карты в дом.</translation>
    </message>
    <message>
      <source>Better at move {number}: {card} home, then {move}. {reason}</source>
      <translation>На {number}-м ходу лучше: отправить {card:acc} в дом, затем {move}. {reason}</translation>
    </message>
    <message>
      <source>Better at move {number}: {move}. {reason}</source>
      <translation>На {number}-м ходу лучше: {move}. {reason}</translation>
    </message>
    <message>
      <source>Bold</source>
      <translation>Плакатная</translation>
    </message>
    <message>
      <source>Bookmark</source>
      <translation>Закладка</translation>
    </message>
    <message>
      <source>Bookmarked</source>
      <translation>В закладках</translation>
    </message>
    <message>
      <source>Bring a card back from a cell</source>
      <translation>Выведите карту из ячейки</translation>
    </message>
    <message>
      <source>Bring all 52 cards home: each home pile takes one suit, in order from Ace to King. A card that is home stays there.</source>
      <translation>Соберите все 52 карты в доме: в каждой его стопке — одна масть, по порядку от туза до короля. Карта, попавшая в дом, там и остаётся.</translation>
    </message>
    <message>
      <source>By level</source>
      <translation>По уровням</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Файлы CSV (*.csv)</translation>
    </message>
    <message>
      <source>Calendar</source>
      <translation>Календарь</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <translation>Карты и стол</translation>
    </message>
    <message>
      <source>Cards and Table (V) has other decks, backs and tables, and a left-handed layout.</source>
      <translation>На странице «Карты и стол» (V) есть другие колоды, рубашки и столы, а также расположение для левой руки.</translation>
    </message>
    <message>
      <source>Cards in order, called a run, move as one. Each free cell lets one more card come along.</source>
      <translation>Карты, лежащие по порядку, — это цепочка, они ходят вместе. Каждая свободная ячейка позволяет перенести на одну карту больше.</translation>
    </message>
    <message>
      <source>Cards that lie on one another in order are a run, and move together. A run can be one card longer than the number of free cells.</source>
      <translation>Карты, лежащие друг на друге по порядку, образуют цепочку и переносятся вместе. Карт в ней может быть на одну больше, чем свободных ячеек.</translation>
    </message>
    <message>
      <source>Cell {number}</source>
      <translation>Ячейка {number}</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Ячейки</translation>
    </message>
    <message>
      <source>Challenge {pips}</source>
      <comment>diamonds follow, from one to four</comment>
      <translation>Сложность {pips}</translation>
    </message>
    <message>
      <source>Challenge: {step} of {steps}</source>
      <translation>Сложность: {step} из {steps}</translation>
    </message>
    <message>
      <source>Check column {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>Проверьте столбец {number}: ни в одном раскладе этой игры {card} не может там оказаться.</translation>
    </message>
    <message>
      <source>Check row {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>Проверьте ряд {number}: ни в одном раскладе этой игры {card} не может там оказаться.</translation>
    </message>
    <message>
      <source>Check what a move covers</source>
      <translation>Смотрите, что закроет ход</translation>
    </message>
    <message>
      <source>Checking that the game can still be won…</source>
      <translation>Проверка, можно ли ещё выиграть…</translation>
    </message>
    <message>
      <source>Choose &amp;Folder…</source>
      <translation>Выбрать &amp;папку…</translation>
    </message>
    <message>
      <source>Choose Undo to go on with the lesson.</source>
      <translation>Чтобы продолжить урок, нажмите «Отменить».</translation>
    </message>
    <message>
      <source>Choose a Folder for Your Games</source>
      <translation>Выбор папки для ваших партий</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Выбрать картинку</translation>
    </message>
    <message>
      <source>Choose another game, or how hard your deals are</source>
      <translation>Выбрать другую игру или уровень раскладов</translation>
    </message>
    <message>
      <source>Choose another picture…</source>
      <translation>Выбрать другую…</translation>
    </message>
    <message>
      <source>Choose the place that hides least</source>
      <translation>Закрывайте как можно меньше</translation>
    </message>
    <message>
      <source>Choose the right place</source>
      <translation>Выберите верное место</translation>
    </message>
    <message>
      <source>Circles</source>
      <translation>Круги</translation>
    </message>
    <message>
      <source>Citadel</source>
      <translation>Цитадель</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>Бордо</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>Классика</translation>
    </message>
    <message>
      <source>Clear the table</source>
      <translation>Очистить стол</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Clubs</source>
      <comment>in the name of a card</comment>
      <translation>треф</translation>
    </message>
    <message>
      <source>Co&amp;ntrols</source>
      <translation>&amp;Управление</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>Столбец {number}</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>Управление</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Скопировано</translation>
    </message>
    <message>
      <source>Copied a link to this game, with its moves</source>
      <translation>Ссылка на эту партию скопирована вместе с ходами</translation>
    </message>
    <message>
      <source>Copied the board</source>
      <translation>Позиция скопирована</translation>
    </message>
    <message>
      <source>Copied the moves</source>
      <translation>Ходы скопированы</translation>
    </message>
    <message>
      <source>Copied your result</source>
      <translation>Итог скопирован</translation>
    </message>
    <message>
      <source>Copied {link}</source>
      <translation>Скопировано: {link}</translation>
    </message>
    <message>
      <source>Copy a link to this deal</source>
      <translation>Копировать ссылку на расклад</translation>
    </message>
    <message>
      <source>Copy a link to this puzzle</source>
      <translation>Копировать ссылку на задачу</translation>
    </message>
    <message>
      <source>Copy a link with the moves</source>
      <translation>Копировать ссылку с ходами</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Копировать итог</translation>
    </message>
    <message>
      <source>Copy the board</source>
      <translation>Копировать позицию</translation>
    </message>
    <message>
      <source>Copy the moves</source>
      <translation>Копировать ходы</translation>
    </message>
    <message>
      <source>Copy the moves in standard notation</source>
      <translation>Копировать ходы в стандартной нотации</translation>
    </message>
    <message>
      <source>Count what covers each Ace</source>
      <translation>Сосчитайте карты на каждом тузе</translation>
    </message>
    <message>
      <source>Course and &amp;Puzzles</source>
      <translation>&amp;Курс и задачи</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>Свой</translation>
    </message>
    <message>
      <source>Daily</source>
      <comment>the daily deal</comment>
      <translation>Дневной</translation>
    </message>
    <message>
      <source>Daily deal</source>
      <translation>Расклад дня</translation>
    </message>
    <message>
      <source>Daily streak</source>
      <translation>Серия дней</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Тёмный</translation>
    </message>
    <message>
      <source>Data folder</source>
      <translation>Папка с данными</translation>
    </message>
    <message>
      <source>Deal by Nu&amp;mber…</source>
      <translation>Расклад по но&amp;меру…</translation>
    </message>
    <message>
      <source>Deal by Number</source>
      <translation>Расклад по номеру</translation>
    </message>
    <message>
      <source>Deal by number…</source>
      <translation>Расклад по номеру…</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Номер расклада</translation>
    </message>
    <message>
      <source>Deal {place}</source>
      <translation>Расклад {place}</translation>
    </message>
    <message>
      <source>Deal, as dealt</source>
      <translation>В порядке раздачи</translation>
    </message>
    <message>
      <source>Deals by their stars</source>
      <translation>Расклады по числу звёзд</translation>
    </message>
    <message>
      <source>Deals run from 1 to {last}</source>
      <translation>Номера идут от 1 до {last}</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Колода</translation>
    </message>
    <message>
      <source>Deep blue</source>
      <translation>Тёмно-синий</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Подробности</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <comment>in the name of a card</comment>
      <translation>бубен</translation>
    </message>
    <message>
      <source>Digs towards the {card}, to put it on the {host}.</source>
      <translation>Помогает добраться до {card:gen}, чтобы положить на {host:acc}.</translation>
    </message>
    <message>
      <source>Digs towards the {host}, to put the {card} on it.</source>
      <translation>Помогает добраться до {host:gen}, куда ляжет {card}.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Скрыть</translation>
    </message>
    <message>
      <source>Do not hurry to empty a column</source>
      <translation>Не спешите освобождать столбец</translation>
    </message>
    <message>
      <source>Double-tap a home pile, or press S, to send home every card that can go. That can lose the game, if one of them is still needed. One Undo brings them all back.</source>
      <translation>Дважды нажмите на стопку дома или нажмите S, чтобы отправить в дом всё, что можно. Так можно и проиграть, если одна из этих карт ещё нужна. Всё это отменяется за один раз.</translation>
    </message>
    <message>
      <source>Drag a card. The places where it can go light up.</source>
      <translation>Перетащите карту. Места, куда её можно положить, подсветятся.</translation>
    </message>
    <message>
      <source>During the deal, a card that can go home goes there.</source>
      <translation>При раздаче карта, которая может уйти в дом, сразу уходит туда.</translation>
    </message>
    <message>
      <source>Each King starts beneath the other cards of its column.</source>
      <translation>Каждый король в начале лежит под остальными картами своего столбца.</translation>
    </message>
    <message>
      <source>Each cell, beside the home piles, holds one card.</source>
      <translation>В каждой ячейке рядом со стопками дома помещается одна карта.</translation>
    </message>
    <message>
      <source>Each dot is a deal won at the first attempt. A hollow one had help.</source>
      <translation>Каждая точка — расклад, выигранный с первой попытки. Контурная — победа с помощью.</translation>
    </message>
    <message>
      <source>Each empty column, other than the one you move to, doubles that length.</source>
      <translation>Каждый пустой столбец, кроме того, в который вы ходите, удваивает эту длину.</translation>
    </message>
    <message>
      <source>Each game has a tour of sixty deals, from easy to hard. Shift+T opens it.</source>
      <translation>В каждой игре есть тур из шестидесяти раскладов, от лёгких к трудным. Он открывается по Shift+T.</translation>
    </message>
    <message>
      <source>Each game that you finish will be here, with its stars.</source>
      <translation>Здесь появится каждая законченная партия и её звёзды.</translation>
    </message>
    <message>
      <source>Easier</source>
      <translation>Легче</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Лёгкий</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>Восемь ячеек</translation>
    </message>
    <message>
      <source>Empties a column.</source>
      <translation>Освобождает столбец.</translation>
    </message>
    <message>
      <source>Empties a row.</source>
      <translation>Освобождает ряд.</translation>
    </message>
    <message>
      <source>Empties its column for the {card}.</source>
      <translation>Освобождает столбец для {card:gen}.</translation>
    </message>
    <message>
      <source>Empties its row for the {card}.</source>
      <translation>Освобождает ряд для {card:gen}.</translation>
    </message>
    <message>
      <source>Empty a column</source>
      <translation>Освободите столбец</translation>
    </message>
    <message>
      <source>Empty a column early, and try to get it back each time you use it. Columns without a King are the easiest to empty.</source>
      <translation>Освободите столбец пораньше и, заняв его, каждый раз старайтесь освободить снова. Проще всего освободить столбец без короля.</translation>
    </message>
    <message>
      <source>Empty column {number}</source>
      <translation>Освободить столбец {number}</translation>
    </message>
    <message>
      <source>Empty row {number}</source>
      <translation>Освободить ряд {number}</translation>
    </message>
    <message>
      <source>Engraved</source>
      <translation>Гравюра</translation>
    </message>
    <message>
      <source>Enter starts the next column.</source>
      <translation>Enter начинает новый столбец.</translation>
    </message>
    <message>
      <source>Enter starts the next row.</source>
      <translation>Enter начинает новый ряд.</translation>
    </message>
    <message>
      <source>Every card can go home.</source>
      <translation>Все карты могут уйти в дом.</translation>
    </message>
    <message>
      <source>Every card is home, so there is nothing to play.</source>
      <translation>Все карты в доме, так что играть нечем.</translation>
    </message>
    <message>
      <source>Every card is home.</source>
      <translation>Все карты в доме.</translation>
    </message>
    <message>
      <source>Every card is in place.</source>
      <translation>Все карты на местах.</translation>
    </message>
    <message>
      <source>Every card is in place. Check that the game is {game}.</source>
      <translation>Все карты на местах. Убедитесь, что это игра «{game}».</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. Putting the {card} on the {host} empties a column.</source>
      <translation>Все ячейки заняты, а {other} мешает. Если положить {card:acc} на {host:acc}, освободится столбец.</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. The {card} can come back onto the {host}.</source>
      <translation>Все ячейки заняты, а {other} мешает. {card} может выйти из ячейки на {host:acc}.</translation>
    </message>
    <message>
      <source>Every move to a cell would have lost.</source>
      <translation>Любой ход в ячейку вёл к проигрышу.</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Эксперт</translation>
    </message>
    <message>
      <source>Export Results</source>
      <translation>Экспорт результатов</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Быстро</translation>
    </message>
    <message>
      <source>Few deals can be won by these rules, and none was found. This one is unchecked</source>
      <translation>По этим правилам решаемых раскладов мало, и найти такой не удалось. Этот не проверен</translation>
    </message>
    <message>
      <source>Fewest</source>
      <translation>Минимум</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Рекорд ходов</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Пройдена</translation>
    </message>
    <message>
      <source>For other solitaire programs.</source>
      <translation>Для других программ с пасьянсами.</translation>
    </message>
    <message>
      <source>ForeCell</source>
      <translation>ForeCell</translation>
    </message>
    <message>
      <source>Four colours</source>
      <translation>Четыре цвета</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Uses Qt {qt} and PySide6 under the LGPL, version 3.</source>
      <translation>Свободная программа под лицензией MIT. Использует Qt {qt} и PySide6 под лицензией LGPL версии 3.</translation>
    </message>
    <message>
      <source>Free the Aces and 2s early, and keep cells free. An empty column is worth more than a cell. Only eight of the first million deals cannot be won; 11982 is the first.</source>
      <translation>Пораньше открывайте тузы и двойки и берегите свободные ячейки. Пустой столбец ценнее ячейки. Из первого миллиона раскладов нельзя выиграть только восемь; первый из них — 11982.</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>Свободная ячейка</translation>
    </message>
    <message>
      <source>Frees a cell for the {card}.</source>
      <translation>Освобождает ячейку для {card:gen}.</translation>
    </message>
    <message>
      <source>Frees a cell.</source>
      <translation>Освобождает ячейку.</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}, once that can take it.</source>
      <translation>{card} сможет лечь на {host:acc}, когда там будет место.</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}.</source>
      <translation>Теперь {card} сможет лечь на {host:acc}.</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty column.</source>
      <translation>Теперь {card} сможет уйти в пустой столбец.</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty row.</source>
      <translation>Теперь {card} сможет уйти в пустой ряд.</translation>
    </message>
    <message>
      <source>From a game of yours, just before the move that lost it</source>
      <translation>Из вашей партии, прямо перед проигрывающим ходом</translation>
    </message>
    <message>
      <source>From card to card within a pile</source>
      <translation>От карты к карте внутри стопки</translation>
    </message>
    <message>
      <source>From deal #{deal}, just before the move that lost it</source>
      <translation>Из расклада №{deal}, прямо перед проигрывающим ходом</translation>
    </message>
    <message>
      <source>From here the game can be won. It was lost by {move}</source>
      <translation>Отсюда можно выиграть. К проигрышу привёл ход {move}</translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and no fewer.</source>
      <translation>
        <numerusform>Из начальной позиции этот расклад можно выиграть за %n ход, и не меньше.</numerusform>
        <numerusform>Из начальной позиции этот расклад можно выиграть за %n хода, и не меньше.</numerusform>
        <numerusform>Из начальной позиции этот расклад можно выиграть за %n ходов, и не меньше.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and perhaps fewer.</source>
      <translation>
        <numerusform>Из начальной позиции этот расклад можно выиграть за %n ход, а может быть, и меньше.</numerusform>
        <numerusform>Из начальной позиции этот расклад можно выиграть за %n хода, а может быть, и меньше.</numerusform>
        <numerusform>Из начальной позиции этот расклад можно выиграть за %n ходов, а может быть, и меньше.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it cannot be done in %n move(s).</source>
      <translation>
        <numerusform>Оттуда цели не достичь за %n ход.</numerusform>
        <numerusform>Оттуда цели не достичь за %n хода.</numerusform>
        <numerusform>Оттуда цели не достичь за %n ходов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it takes %n more move(s), with only {left} left.</source>
      <translation>
        <numerusform>Оттуда нужен ещё %n ход, а осталось только {left}.</numerusform>
        <numerusform>Оттуда нужно ещё %n хода, а осталось только {left}.</numerusform>
        <numerusform>Оттуда нужно ещё %n ходов, а осталось только {left}.</numerusform>
      </translation>
    </message>
    <message>
      <source>From your next new deal, the level is: {level}</source>
      <translation>Уровень со следующего расклада: {level}</translation>
    </message>
    <message>
      <source>G&amp;eneral</source>
      <translation>&amp;Общие</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Игра</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Игры</translation>
    </message>
    <message>
      <source>Get each suit home to its pile, from Ace to King. {rule}</source>
      <translation>Соберите каждую масть в доме, от туза до короля. {rule}</translation>
    </message>
    <message>
      <source>Get every card home: each suit to its own pile, from Ace up to King. All the cards are dealt, and nothing is hidden. Tap the {card}, or drag it there.</source>
      <translation>Соберите все карты в доме: каждую масть в свою стопку, от туза до короля. Все карты розданы, и ничего не скрыто. Нажмите на {card:acc} или перетащите эту карту в дом.</translation>
    </message>
    <message>
      <source>Get the {card} home</source>
      <translation>Отправить {card:acc} в дом</translation>
    </message>
    <message numerus="yes">
      <source>Get the {card} home in %n move(s), and keep the game winnable.</source>
      <translation>
        <numerusform>Отправьте {card:acc} в дом за %n ход. Позиция должна остаться выигрышной.</numerusform>
        <numerusform>Отправьте {card:acc} в дом за %n хода. Позиция должна остаться выигрышной.</numerusform>
        <numerusform>Отправьте {card:acc} в дом за %n ходов. Позиция должна остаться выигрышной.</numerusform>
      </translation>
    </message>
    <message>
      <source>Get the {card} home, and keep the game winnable.</source>
      <translation>Отправьте {card:acc} в дом. Позиция должна остаться выигрышной.</translation>
    </message>
    <message>
      <source>Get the {card} home, and then the rest</source>
      <translation>Отправить в дом {card:acc}, а затем остальные</translation>
    </message>
    <message>
      <source>Get the {card} out of its cell</source>
      <translation>Вывести {card:acc} из ячейки</translation>
    </message>
    <message>
      <source>Getting better</source>
      <translation>Как играть лучше</translation>
    </message>
    <message>
      <source>Give up the game that is waiting?</source>
      <translation>Сдаться в отложенной партии?</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Сдаться в партии «{game}»?</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Откатить</translation>
    </message>
    <message>
      <source>Go back and win</source>
      <translation>Откатить и выиграть</translation>
    </message>
    <message>
      <source>Go back to a winnable position</source>
      <translation>Откатить к выигрышной позиции</translation>
    </message>
    <message>
      <source>Go back to where the game could be won</source>
      <translation>Откатить туда, где можно было выиграть</translation>
    </message>
    <message>
      <source>Golden fans</source>
      <translation>Золотые веера</translation>
    </message>
    <message>
      <source>Good Measure</source>
      <translation>Полная мера</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Зелёный</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Трудный</translation>
    </message>
    <message>
      <source>Harder</source>
      <translation>Труднее</translation>
    </message>
    <message>
      <source>Hearts</source>
      <comment>in the name of a card</comment>
      <translation>червей</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Справка</translation>
    </message>
    <message>
      <source>Help: {kinds}</source>
      <translation>Помощь: {kinds}</translation>
    </message>
    <message>
      <source>Helps to empty its column for the {card}.</source>
      <translation>Помогает освободить столбец для {card:gen}.</translation>
    </message>
    <message>
      <source>Helps to empty its row for the {card}.</source>
      <translation>Помогает освободить ряд для {card:gen}.</translation>
    </message>
    <message>
      <source>Here is the end of another game. Cards in order make a run, which moves as one: one card, and one more for each free cell. Move the {card}, with the {other} on it, to the {host}.</source>
      <translation>Вот концовка другой партии. Карты, лежащие по порядку, ходят вместе, цепочкой: одна карта и ещё по одной на каждую свободную ячейку. Перенесите {card:acc} вместе с {other:ins} на {host:acc}.</translation>
    </message>
    <message>
      <source>Here is the end of another game. Put the {card} on the {host}.</source>
      <translation>Вот концовка другой партии. Положите {card:acc} на {host:acc}.</translation>
    </message>
    <message>
      <source>Here one card covers the {near}, and three cover the {far}.</source>
      <translation>Здесь {near} лежит под одной картой, а {far} — под тремя.</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Контрастный</translation>
    </message>
    <message>
      <source>Hint (H) shows a move with an arrow, and says why. An arrow with a question mark is a guess. A nudge (Shift+H) lights up only the card to aim for, and Check (C) says whether the game can still be won.</source>
      <translation>«Подсказка» (H) показывает ход стрелкой и объясняет его. Стрелка со знаком вопроса — это догадка. «Намёк» (Shift+H) лишь подсвечивает карту, до которой нужно добраться, а «Проверка» (C) сообщает, можно ли ещё выиграть.</translation>
    </message>
    <message>
      <source>Hint and Show me count as a miss.</source>
      <translation>«Подсказка» и «Показать» считаются ошибкой.</translation>
    </message>
    <message>
      <source>Hold a card back from home</source>
      <translation>Не спешите с ходом в дом</translation>
    </message>
    <message>
      <source>Hold the right button on a card, or press a covered one for a moment, to see it whole and light up the cards that it could go on.</source>
      <translation>Удерживайте правую кнопку на карте или задержите нажатие на закрытой карте, чтобы увидеть её целиком и подсветить карты, на которые её можно положить.</translation>
    </message>
    <message>
      <source>Holding the {card}. It can go to: {targets}</source>
      <translation>В руке {card}. Куда можно положить: {targets}</translation>
    </message>
    <message>
      <source>Holding the {card}. It has nowhere to go</source>
      <translation>В руке {card}. Положить некуда</translation>
    </message>
    <message>
      <source>Home pile for Clubs</source>
      <translation>Дом треф</translation>
    </message>
    <message>
      <source>Home pile for Diamonds</source>
      <translation>Дом бубен</translation>
    </message>
    <message>
      <source>Home pile for Hearts</source>
      <translation>Дом червей</translation>
    </message>
    <message>
      <source>Home pile for Spades</source>
      <translation>Дом пик</translation>
    </message>
    <message>
      <source>House Rules</source>
      <translation>Свои правила</translation>
    </message>
    <message>
      <source>House Rules…</source>
      <translation>Свои правила…</translation>
    </message>
    <message>
      <source>House rules…</source>
      <translation>Свои правила…</translation>
    </message>
    <message>
      <source>How hard are your deals?</source>
      <translation>Уровень ваших раскладов</translation>
    </message>
    <message>
      <source>How the cards are entered</source>
      <translation>Порядок ввода карт</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Как играть</translation>
    </message>
    <message>
      <source>If Baker takes you back or shows you why, a win counts as helped. Undo and Restart are free.</source>
      <translation>Откат и показ причины — это помощь, а «Отменить» и «Заново» — нет.</translation>
    </message>
    <message>
      <source>If a card can go on another, leave the cell for a card that has nowhere else.</source>
      <translation>Если карту можно положить на другую, оставьте ячейку для той, которой больше некуда идти.</translation>
    </message>
    <message>
      <source>In a cell the {card} cannot take the {guest}.</source>
      <translation>В ячейке {card} не может принять {guest:acc}.</translation>
    </message>
    <message>
      <source>In all</source>
      <translation>Всего</translation>
    </message>
    <message>
      <source>Indigo linen</source>
      <translation>Лён индиго</translation>
    </message>
    <message>
      <source>It buries the {buried} under the {card}, which cannot go home before it.</source>
      <translation>{card} закрывает {buried:acc} и не может уйти в дом раньше этой карты.</translation>
    </message>
    <message>
      <source>It cannot be won in fewer moves.</source>
      <translation>За меньшее число ходов выиграть нельзя.</translation>
    </message>
    <message>
      <source>It is no gain: you have one place fewer to put a card.</source>
      <translation>Выгоды нет: мест для карт становится на одно меньше.</translation>
    </message>
    <message>
      <source>It is not known whether the game can still be won, so this counts neither way.</source>
      <translation>Неизвестно, можно ли ещё выиграть, поэтому попытка не засчитывается ни как успех, ни как ошибка.</translation>
    </message>
    <message>
      <source>It is not known whether this can be won.</source>
      <translation>Можно ли здесь выиграть, неизвестно.</translation>
    </message>
    <message>
      <source>It is not known whether this can still be solved.</source>
      <translation>Можно ли ещё решить задачу, неизвестно.</translation>
    </message>
    <message>
      <source>It is not known which move lost it.</source>
      <translation>Какой ход привёл к проигрышу, неизвестно.</translation>
    </message>
    <message>
      <source>It is not on the table, but you have begun it: {game}.</source>
      <translation>Её нет на столе, но вы её начали: {game}.</translation>
    </message>
    <message>
      <source>It is using your games in {folder}. Close it, then start Baker again.</source>
      <translation>Он использует ваши партии в {folder}. Закройте его и запустите Baker снова.</translation>
    </message>
    <message>
      <source>It lets twice as many cards move together.</source>
      <translation>С ним можно перенести вдвое больше карт сразу.</translation>
    </message>
    <message>
      <source>It opens in Study, to step through.</source>
      <translation>Партия откроется в разборе, где её можно пройти по ходам.</translation>
    </message>
    <message>
      <source>It parts the {card} from the {leader}. They could have moved together, in one move.</source>
      <translation>Этот ход отделяет {card:acc} от {leader:gen}. Их можно было перенести вместе, за один ход.</translation>
    </message>
    <message>
      <source>It stands in for {folder}, which is missing.</source>
      <translation>Она заменяет папку {folder}, которая не найдена.</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <translation>Она будет засчитана как поражение.</translation>
    </message>
    <message>
      <source>Its moves were not kept.</source>
      <translation>Её ходы не сохранились.</translation>
    </message>
    <message>
      <source>Jack of {suit}</source>
      <translation>валет {suit}|gen=[валета {suit}]|dat=[валету {suit}]|acc=[валета {suit}]|ins=[валетом {suit}]|pre=[валете {suit}]</translation>
    </message>
    <message>
      <source>KPatience decks</source>
      <translation>Колоды KPatience</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>Берегите свободные ячейки</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>Клавиатура</translation>
    </message>
    <message>
      <source>King of {suit}</source>
      <translation>король {suit}|gen=[короля {suit}]|dat=[королю {suit}]|acc=[короля {suit}]|ins=[королём {suit}]|pre=[короле {suit}]</translation>
    </message>
    <message>
      <source>King-only Baker's Game</source>
      <translation>Пасьянс Бейкера, только короли</translation>
    </message>
    <message>
      <source>Know the way out of a cell</source>
      <translation>Продумайте выход из ячейки</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Язык</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Крупные знаки</translation>
    </message>
    <message>
      <source>Lately you are further from the fewest moves. Harder deals can do that.</source>
      <translation>В последнее время вы дальше от минимума ходов. Возможно, расклады стали труднее.</translation>
    </message>
    <message>
      <source>Le&amp;vel in {game}</source>
      <translation>&amp;Уровень в игре «{game}»</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Обучение</translation>
    </message>
    <message>
      <source>Learn (L) has a short course, what you are good and weak at, the puzzles that you missed, and puzzles made from your own losing moves.</source>
      <translation>В «Обучении» (L) есть короткий курс, ваши сильные и слабые стороны, нерешённые задачи и задачи из ваших собственных проигрывающих ходов.</translation>
    </message>
    <message>
      <source>Learn…</source>
      <translation>Обучение…</translation>
    </message>
    <message>
      <source>Left-handed layout</source>
      <translation>Для левой руки</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Урок</translation>
    </message>
    <message>
      <source>Lesson: {game}</source>
      <translation>Урок: {game}</translation>
    </message>
    <message numerus="yes">
      <source>Lets the {card} go home in %n move(s).</source>
      <translation>
        <numerusform>После этого {card} может уйти в дом за %n ход.</numerusform>
        <numerusform>После этого {card} может уйти в дом за %n хода.</numerusform>
        <numerusform>После этого {card} может уйти в дом за %n ходов.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lets the {card} go home.</source>
      <translation>После этого {card} может уйти в дом.</translation>
    </message>
    <message>
      <source>Light up the cards of a rank. 0 is the 10</source>
      <translation>Подсветить карты одного ранга. 0 — десятка</translation>
    </message>
    <message>
      <source>Like Baker's Dozen, but a King may move into an empty column.</source>
      <translation>Как «Чёртова дюжина», но в пустой столбец можно положить короля.</translation>
    </message>
    <message>
      <source>Like Baker's Game, with eight cells. Only a King fills a column.</source>
      <translation>Как «Пасьянс Бейкера», но ячеек восемь. В пустой столбец — только король.</translation>
    </message>
    <message>
      <source>Like Baker's Game, with ten short columns that only a King fills.</source>
      <translation>Как «Пасьянс Бейкера», но десять коротких столбцов. В пустой — только король.</translation>
    </message>
    <message>
      <source>Like FreeCell, but a card goes only on its own suit.</source>
      <translation>Как «Свободная ячейка», но карту кладут только на свою масть.</translation>
    </message>
    <message>
      <source>Like FreeCell, but the cells start full and only a King fills an empty column.</source>
      <translation>Как «Свободная ячейка», но ячейки сначала заняты, а в пустой столбец — только король.</translation>
    </message>
    <message>
      <source>Line {line} may be the cells and foundations. If it is, write it as 'Freecells: 6C TD' and 'Foundations: H-A D-3'. If not, start each column with a colon</source>
      <translation>Возможно, в строке {line} записаны ячейки и дом. Если так, запишите их как 'Freecells: 6C TD' и 'Foundations: H-A D-3'. Если нет, начните каждый столбец с двоеточия</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is given a second time</source>
      <translation>Строка {line}: «{word}» указано второй раз</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a card</source>
      <translation>Строка {line}: «{word}» — не карта</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a foundation such as H-5</source>
      <translation>Строка {line}: «{word}» — не запись дома вида H-5</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a label such as 'Freecells:', 'Foundations:' or 'Columns:'</source>
      <translation>Строка {line}: «{word}» — не подпись вида 'Freecells:', 'Foundations:' или 'Columns:'</translation>
    </message>
    <message>
      <source>Line {line}: a gap makes these lines rows, but the cards do not stand under one another. Line them up, or write each column on a line that starts with a colon</source>
      <translation>Строка {line}: судя по пропуску, это ряды, но карты не стоят друг под другом. Выровняйте их или запишите каждый столбец в строке, которая начинается с двоеточия</translation>
    </message>
    <message>
      <source>Line {line}: it is not clear which of these cards belong to the label above. Write them beside the label, as in 'Freecells: 6C TD', or a dash if it has none</source>
      <translation>Строка {line}: неясно, какие из этих карт относятся к подписи выше. Запишите их рядом с подписью, например 'Freecells: 6C TD', или поставьте прочерк, если карт нет</translation>
    </message>
    <message numerus="yes">
      <source>Line {line}: too many cards in cells ({count}); {game} has %n cell(s)</source>
      <translation>
        <numerusform>Строка {line}: слишком много карт в ячейках ({count}); в игре «{game}» %n ячейка</numerusform>
        <numerusform>Строка {line}: слишком много карт в ячейках ({count}); в игре «{game}» %n ячейки</numerusform>
        <numerusform>Строка {line}: слишком много карт в ячейках ({count}); в игре «{game}» %n ячеек</numerusform>
      </translation>
    </message>
    <message>
      <source>Line {line}: write each column with its exposed card last, and leave this line out</source>
      <translation>Строка {line}: запишите каждый столбец так, чтобы доступная карта была последней, и уберите эту строку</translation>
    </message>
    <message>
      <source>Line {line}: write the cells and foundations above or below the columns, not beside them</source>
      <translation>Строка {line}: запишите ячейки и дом над столбцами или под ними, а не рядом</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on its foundation</source>
      <translation>Строка {line}: {card} встречается дважды, ещё и в доме</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on line {first}</source>
      <translation>Строка {line}: {card} встречается дважды, ещё и в строке {first}</translation>
    </message>
    <message>
      <source>Linen</source>
      <translation>Лён</translation>
    </message>
    <message>
      <source>Look ahead</source>
      <translation>Думайте наперёд</translation>
    </message>
    <message>
      <source>Look at the {card}.</source>
      <translation>Посмотрите на {card:acc}.</translation>
    </message>
    <message>
      <source>Look for a suit that blocks itself</source>
      <translation>Ищите масть, которая мешает себе</translation>
    </message>
    <message>
      <source>Looking for a deal…</source>
      <translation>Поиск расклада…</translation>
    </message>
    <message>
      <source>Looking for a solution…</source>
      <translation>Поиск решения…</translation>
    </message>
    <message>
      <source>Looking for the moves that mattered…</source>
      <translation>Поиск решающих ходов…</translation>
    </message>
    <message>
      <source>Looking for where the game could still be won…</source>
      <translation>Поиск позиции, где ещё можно было выиграть…</translation>
    </message>
    <message>
      <source>Loses</source>
      <translation>Проигрыш</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Поражение</translation>
    </message>
    <message>
      <source>Lost</source>
      <comment>a position</comment>
      <translation>Проиграно</translation>
    </message>
    <message>
      <source>Makes room to move the {card} with the cards on it.</source>
      <translation>Даёт место, чтобы перенести {card:acc} с картами сверху.</translation>
    </message>
    <message>
      <source>Making a puzzle of your losing move…</source>
      <translation>Из вашего проигрывающего хода создаётся задача…</translation>
    </message>
    <message>
      <source>Martin Gardner described it in Scientific American in June 1968. It is the parent of FreeCell.</source>
      <translation>Мартин Гарднер описал его в журнале Scientific American в июне 1968 года. От него произошла «Свободная ячейка».</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Средний</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Пропущен</translation>
    </message>
    <message>
      <source>Missed</source>
      <comment>a puzzle</comment>
      <translation>Не решена</translation>
    </message>
    <message>
      <source>Missed at the first try</source>
      <translation>Не решена с первой попытки</translation>
    </message>
    <message>
      <source>Missing from the board: {cards}</source>
      <translation>В позиции не хватает карт: {cards}</translation>
    </message>
    <message>
      <source>Mocha</source>
      <translation>Мокко</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>Другие действия</translation>
    </message>
    <message>
      <source>More help</source>
      <translation>Другая помощь</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Ещё…</translation>
    </message>
    <message>
      <source>Move a run whole</source>
      <translation>Перенесите цепочку целиком</translation>
    </message>
    <message>
      <source>Move the cursor from pile to pile</source>
      <translation>Перевести курсор от стопки к стопке</translation>
    </message>
    <message>
      <source>Move the outer card of a row onto any card one higher. Try to empty a row.</source>
      <translation>Кладите крайнюю карту ряда на любую карту на ранг старше. Постарайтесь освободить ряд.</translation>
    </message>
    <message>
      <source>Move up to {level}</source>
      <translation>Перейти на уровень «{level}»</translation>
    </message>
    <message>
      <source>Move {number} ({word}) cannot be played. {cause}</source>
      <translation>Ход {number} ({word}) невозможен. {cause}</translation>
    </message>
    <message>
      <source>Move {number} lost the game.</source>
      <translation>Ход {number} привёл к проигрышу.</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, cost %n move(s)</source>
      <translation>
        <numerusform>Ход {number}, {move}, стоил %n лишнего хода</numerusform>
        <numerusform>Ход {number}, {move}, стоил %n лишних ходов</numerusform>
        <numerusform>Ход {number}, {move}, стоил %n лишних ходов</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, loses</source>
      <translation>Ход {number}, {move}, проигрывает</translation>
    </message>
    <message>
      <source>Move {number}, {move}, lost until you undid it</source>
      <translation>Ход {number}, {move}, проигрывал, но вы его отменили</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, seems to cost %n move(s)</source>
      <translation>
        <numerusform>Ход {number}, {move}, похоже, стоил %n лишнего хода</numerusform>
        <numerusform>Ход {number}, {move}, похоже, стоил %n лишних ходов</numerusform>
        <numerusform>Ход {number}, {move}, похоже, стоил %n лишних ходов</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, was a good find</source>
      <translation>Ход {number}, {move}, — отличная находка</translation>
    </message>
    <message>
      <source>Move {number}: '{word}' is not a move such as 7H&gt;8S or 3a</source>
      <translation>Ход {number}: «{word}» — не ход вида 7H&gt;8S или 3a</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Ходы</translation>
    </message>
    <message>
      <source>Moves left</source>
      <translation>Осталось ходов</translation>
    </message>
    <message>
      <source>Moves over the fewest</source>
      <translation>Ходы сверх минимума</translation>
    </message>
    <message>
      <source>Moving</source>
      <translation>Ходы</translation>
    </message>
    <message>
      <source>Moving a card</source>
      <translation>Как сделать ход</translation>
    </message>
    <message>
      <source>Moving cards</source>
      <translation>Как ходить</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Без звука</translation>
    </message>
    <message>
      <source>Near your rating</source>
      <translation>Близко к вашему рейтингу</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Новый</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>Новый расклад</translation>
    </message>
    <message>
      <source>New deal, by columns</source>
      <translation>Расклад по столбцам</translation>
    </message>
    <message>
      <source>New deal, by rows</source>
      <translation>Расклад по рядам</translation>
    </message>
    <message>
      <source>New deals</source>
      <translation>Новые расклады</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Далее</translation>
    </message>
    <message>
      <source>Next card home: {card}</source>
      <translation>Следующая карта в дом: {card}</translation>
    </message>
    <message>
      <source>Next chapter</source>
      <translation>Следующая глава</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>Следующий расклад</translation>
    </message>
    <message>
      <source>Next deal of the tour</source>
      <translation>Следующий расклад тура</translation>
    </message>
    <message>
      <source>Next key move</source>
      <translation>К ключевому ходу</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Следующий месяц</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>Следующий ход</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>Следующая задача</translation>
    </message>
    <message>
      <source>Night sky</source>
      <translation>Ночное небо</translation>
    </message>
    <message>
      <source>No card can go home now</source>
      <translation>Сейчас в дом отправить нечего</translation>
    </message>
    <message>
      <source>No cell is free</source>
      <translation>Свободных ячеек нет</translation>
    </message>
    <message>
      <source>No column is empty</source>
      <translation>Пустых столбцов нет</translation>
    </message>
    <message>
      <source>No earlier position is known to be winnable</source>
      <translation>Среди предыдущих позиций выигрышной не найдено</translation>
    </message>
    <message>
      <source>No finished game has been kept yet.</source>
      <translation>Сохранённых оконченных партий пока нет.</translation>
    </message>
    <message>
      <source>No more cards can go home.</source>
      <translation>В дом больше ничего не уйдёт.</translation>
    </message>
    <message>
      <source>No row is empty</source>
      <translation>Пустых рядов нет</translation>
    </message>
    <message>
      <source>No sequence of moves gets the {card} home.</source>
      <translation>{card} не попадёт в дом ни при каких ходах.</translation>
    </message>
    <message>
      <source>No shorter win is known. The third star comes if Baker proves that there is none.</source>
      <translation>Решение короче неизвестно. Вы получите третью звезду, если Baker докажет, что его нет.</translation>
    </message>
    <message>
      <source>No solution was found</source>
      <translation>Решение не найдено</translation>
    </message>
    <message>
      <source>No stars</source>
      <translation>Нет звёзд</translation>
    </message>
    <message>
      <source>No useful move found yet. Still thinking…</source>
      <translation>Полезный ход пока не найден. Поиск идёт…</translation>
    </message>
    <message>
      <source>None is left. A new losing move will make another.</source>
      <translation>Задач не осталось. Новый проигрывающий ход даст ещё одну.</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Обычно</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>Неизвестно</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Ещё не сыгран</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Ничего</translation>
    </message>
    <message>
      <source>Nothing goes on an Ace</source>
      <translation>На туза ничего не кладут</translation>
    </message>
    <message numerus="yes">
      <source>Now at most %n more card(s) can ever go home.</source>
      <translation>
        <numerusform>Теперь в дом можно отправить ещё самое большее %n карту.</numerusform>
        <numerusform>Теперь в дом можно отправить ещё самое большее %n карты.</numerusform>
        <numerusform>Теперь в дом можно отправить ещё самое большее %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Now four cards can move, and the three from the {card} reach the {host}.</source>
      <translation>Теперь можно перенести четыре карты, и три, начиная с {card:gen}, ложатся на {host:acc}.</translation>
    </message>
    <message>
      <source>Now no more cards can ever go home.</source>
      <translation>Теперь ни одна карта уже не попадёт в дом.</translation>
    </message>
    <message>
      <source>Now the {card} goes on the {host}, and frees the {low}.</source>
      <translation>Теперь {card} ложится на {host:acc} и открывает {low:acc}.</translation>
    </message>
    <message>
      <source>Now the {card} has a place to go, and frees the {low}.</source>
      <translation>Теперь для {card:gen} есть место, и открывается {low}.</translation>
    </message>
    <message>
      <source>Now the {card} takes a free cell, and frees the {low}.</source>
      <translation>Теперь {card} занимает свободную ячейку и открывает {low:acc}.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>ОК</translation>
    </message>
    <message>
      <source>Oak</source>
      <translation>Дуб</translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only this one wins.</source>
      <translation>
        <numerusform>Из %n возможного хода выигрывает только этот.</numerusform>
        <numerusform>Из %n возможных ходов выигрывает только этот.</numerusform>
        <numerusform>Из %n возможных ходов выигрывает только этот.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only two win.</source>
      <translation>
        <numerusform>Из %n возможного хода выигрывают только два.</numerusform>
        <numerusform>Из %n возможных ходов выигрывают только два.</numerusform>
        <numerusform>Из %n возможных ходов выигрывают только два.</numerusform>
      </translation>
    </message>
    <message>
      <source>Of the cards that you could move onto, pick one with nothing low beneath it.</source>
      <translation>Из карт, на которые можно пойти, выбирайте ту, под которой нет мелких карт.</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Нет</translation>
    </message>
    <message>
      <source>Often played</source>
      <translation>Популярные</translation>
    </message>
    <message numerus="yes">
      <source>On the table twice: %n card(s).</source>
      <translation>
        <numerusform>На столе повторяется %n карта.</numerusform>
        <numerusform>На столе повторяются %n карты.</numerusform>
        <numerusform>На столе повторяются %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>On the table twice: {cards}.</source>
      <translation>На столе дважды: {cards}.</translation>
    </message>
    <message>
      <source>On the {host}, the {card} would take the place that the {other} needs to free the {ace}.</source>
      <translation>Если {card} ляжет на {host:acc}, то займёт место, нужное для {other:gen}, чтобы открыть {ace:acc}.</translation>
    </message>
    <message>
      <source>On to the day's puzzle</source>
      <translation>К задаче дня</translation>
    </message>
    <message>
      <source>One cell is free. The {card} could take it, but the {other} will need it. So the {card} goes on the {host}.</source>
      <translation>Свободна одна ячейка. Туда можно положить {card:acc}, но ячейка понадобится для {other:gen}. Поэтому {card} ложится на {host:acc}.</translation>
    </message>
    <message>
      <source>One cell is left. Should the {first} or the {second} take it? Look at what each would uncover. If you are stuck, choose Hint.</source>
      <translation>Осталась одна ячейка. Что в неё положить: {first:acc} или {second:acc}? Посмотрите, что откроет каждый из ходов. Если не получается, нажмите «Подсказка».</translation>
    </message>
    <message>
      <source>One free cell lets two cards move, so the three from the {card} cannot reach the {host}.</source>
      <translation>С одной свободной ячейкой можно перенести две карты, поэтому три, начиная с {card:gen}, не переложить на {host:acc}.</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>На ход назад</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>На ход вперёд</translation>
    </message>
    <message>
      <source>One small game to finish</source>
      <translation>Осталась одна короткая партия</translation>
    </message>
    <message numerus="yes">
      <source>Only %n card(s) can move at once</source>
      <translation>
        <numerusform>За ход можно перенести только %n карту</numerusform>
        <numerusform>За ход можно перенести только %n карты</numerusform>
        <numerusform>За ход можно перенести только %n карт</numerusform>
      </translation>
    </message>
    <message>
      <source>Only a King</source>
      <translation>Только короля</translation>
    </message>
    <message>
      <source>Only a King can fill an empty column</source>
      <translation>Пустой столбец может занять только король</translation>
    </message>
    <message>
      <source>Only a King can fill an empty row</source>
      <translation>Пустой ряд может занять только король</translation>
    </message>
    <message>
      <source>Only a King can start an empty column.</source>
      <translation>Пустой столбец может занять только король.</translation>
    </message>
    <message>
      <source>Only a King can start an empty row.</source>
      <translation>Пустой ряд может занять только король.</translation>
    </message>
    <message>
      <source>Only a win without help, at the first attempt, sets a record.</source>
      <translation>Рекорд можно поставить только победой без помощи и с первой попытки.</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so count them before you dig. Empty a column when a King is ready to move in.</source>
      <translation>Переносить карты вместе позволяют только свободные ячейки, так что сосчитайте их, прежде чем откапывать карту. Освобождайте столбец, когда для него готов король.</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so keep some free. Dig for the Aces and 2s, and empty a column when a King is ready to move in.</source>
      <translation>Переносить карты вместе позволяют только свободные ячейки, так что не занимайте их все. Откапывайте тузы и двойки, а столбец освобождайте, когда для него готов король.</translation>
    </message>
    <message>
      <source>Only one card can move at once</source>
      <translation>За ход можно перенести только одну карту</translation>
    </message>
    <message>
      <source>Only the outer card of a row can move.</source>
      <translation>Ходит только крайняя карта ряда.</translation>
    </message>
    <message>
      <source>Only the uncovered card of a column can move.</source>
      <translation>Ходит только последняя карта столбца.</translation>
    </message>
    <message>
      <source>Only your first try counts. Hint and Show me count as a miss.</source>
      <translation>В счёт идёт только первая попытка. «Подсказка» и «Показать» считаются ошибкой.</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>a tour</comment>
      <translation>Открыть</translation>
    </message>
    <message>
      <source>Open a Board</source>
      <translation>Открыть позицию</translation>
    </message>
    <message>
      <source>Open a Deck</source>
      <translation>Открыть колоду</translation>
    </message>
    <message>
      <source>Open a deck…</source>
      <translation>Открыть колоду…</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>Открывается {name}…</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>Происхождение</translation>
    </message>
    <message>
      <source>Other Position</source>
      <translation>Другая позиция</translation>
    </message>
    <message>
      <source>Out of its cell, the {host} can take the {card}.</source>
      <translation>Выйдя из ячейки, {host} сможет принять {card:acc}.</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>История</translation>
    </message>
    <message>
      <source>Past games and puzzles</source>
      <translation>История партий и задач</translation>
    </message>
    <message>
      <source>Paul Alfille made it from Baker's Game by letting red go on black. Deal numbers here give the same cards as in Microsoft's FreeCell.</source>
      <translation>Пол Олфилл создал его из «Пасьянса Бейкера», разрешив класть красные карты на чёрные. Номера раскладов здесь дают те же карты, что и в Microsoft FreeCell.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Идеально</translation>
    </message>
    <message>
      <source>Pick up or put down a card</source>
      <translation>Взять или положить карту</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Картинки</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Играть</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a page</comment>
      <translation>Играть</translation>
    </message>
    <message>
      <source>Play a puzzle</source>
      <translation>Решить задачу</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Переиграть</translation>
    </message>
    <message>
      <source>Play deal {place}</source>
      <translation>Сыграть {place}-й</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>Сделать ход</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. An empty column helps only where one King lies on another: moving it gives you a second place for a Queen.</source>
      <translation>Играйте как в «Чёртову дюжину». Пустой столбец полезен, только если один король лежит на другом: переложив его, вы получите второе место для дамы.</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. With fewer places to put a card, each emptied column costs more.</source>
      <translation>Играйте как в «Чёртову дюжину». Мест для карт меньше, поэтому каждый опустевший столбец обходится дороже.</translation>
    </message>
    <message numerus="yes">
      <source>Play it with %n cell(s)</source>
      <translation>
        <numerusform>Сыграть с %n ячейкой</numerusform>
        <numerusform>Сыграть с %n ячейками</numerusform>
        <numerusform>Сыграть с %n ячейками</numerusform>
      </translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>Играть отсюда</translation>
    </message>
    <message>
      <source>Play this game</source>
      <translation>Сыграть партию</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Сыграно</translation>
    </message>
    <message>
      <source>Portuguese Solitaire</source>
      <translation>Португальский пасьянс</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Тренировка</translation>
    </message>
    <message>
      <source>Practise it</source>
      <translation>Тренировка</translation>
    </message>
    <message>
      <source>Practise: {theme}</source>
      <translation>Тренировка: {theme}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Предыдущий месяц</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Прогресс</translation>
    </message>
    <message>
      <source>Put the card back, or hide the hint</source>
      <translation>Положить карту на место или скрыть подсказку</translation>
    </message>
    <message>
      <source>Put the {card} on the {good}. On the {bad} it would bury the {low} deeper.</source>
      <translation>Положите {card:acc} на {good:acc}. Ход на {bad:acc} спрятал бы {low:acc} ещё глубже.</translation>
    </message>
    <message>
      <source>Puzzle</source>
      <translation>Задача</translation>
    </message>
    <message>
      <source>Puzzle of the day</source>
      <translation>Задача дня</translation>
    </message>
    <message>
      <source>Puzzle {number} of {count}</source>
      <translation>Задача {number} из {count}</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Задачи</translation>
    </message>
    <message>
      <source>Puzzles (T) gives you one that suits how well you play. Any moves that reach its goal pass, and only your first try counts. Puzzles are not counted as games.</source>
      <translation>«Задачи» (T) предлагают задачу вам по силам. Годятся любые ходы, ведущие к цели, а в счёт идёт только первая попытка. Партиями задачи не считаются.</translation>
    </message>
    <message>
      <source>Puzzles to retry</source>
      <translation>Задачи на повторение</translation>
    </message>
    <message>
      <source>Queen of {suit}</source>
      <translation>дама {suit}|gen=[дамы {suit}]|dat=[даме {suit}]|acc=[даму {suit}]|ins=[дамой {suit}]|pre=[даме {suit}]</translation>
    </message>
    <message>
      <source>Rated {rating}</source>
      <translation>Рейтинг {rating}</translation>
    </message>
    <message>
      <source>Rating so far</source>
      <translation>Предв. рейтинг</translation>
    </message>
    <message>
      <source>Read the note on the table, and choose its button to go on.</source>
      <translation>Прочтите записку на столе и нажмите её кнопку, чтобы продолжить.</translation>
    </message>
    <message>
      <source>Red on black, with four cells in which to park a card.</source>
      <translation>Красное на чёрное. Есть четыре ячейки, куда можно отложить карту.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Remove your picture</source>
      <translation>Убрать картинку</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Переиграть</translation>
    </message>
    <message>
      <source>Reset the statistics of: {scope}?</source>
      <translation>Сбросить статистику: {scope}?</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Заново</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Продолжить</translation>
    </message>
    <message>
      <source>Resume deal {place}</source>
      <translation>Продолжить {place}-й</translation>
    </message>
    <message>
      <source>Rising as you win</source>
      <translation>Растёт с победами</translation>
    </message>
    <message>
      <source>Rosette</source>
      <translation>Розетка</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Ряд {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Цепочки</translation>
    </message>
    <message>
      <source>S&amp;maller Text</source>
      <translation>У&amp;меньшить текст</translation>
    </message>
    <message>
      <source>Save a cell for later</source>
      <translation>Приберегите ячейку</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>Сохранить в файл…</translation>
    </message>
    <message>
      <source>Save the Game</source>
      <translation>Сохранить партию</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>Сохранено: {name}</translation>
    </message>
    <message>
      <source>Saving failed too.</source>
      <translation>Сохранить тоже не удалось.</translation>
    </message>
    <message>
      <source>Scroll the report and the moves</source>
      <translation>Прокрутить отчёт и ходы</translation>
    </message>
    <message>
      <source>Se&amp;ttings…</source>
      <translation>На&amp;стройки…</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Башни Сихейвена</translation>
    </message>
    <message>
      <source>Search by deal number</source>
      <translation>Поиск по номеру расклада</translation>
    </message>
    <message>
      <source>Searching your games: {done} of {total}</source>
      <translation>Поиск в ваших партиях: {done} из {total}</translation>
    </message>
    <message>
      <source>See the whole tour</source>
      <translation>Посмотреть весь тур</translation>
    </message>
    <message>
      <source>Send Rest &amp;Home</source>
      <translation>&amp;Остальные в дом</translation>
    </message>
    <message>
      <source>Send home every card that can go</source>
      <translation>Отправить в дом всё, что можно</translation>
    </message>
    <message>
      <source>Send it to a friend. Pasted into Baker, it deals the same cards.</source>
      <translation>Отправьте ссылку другу. Вставив её в Baker, он получит те же карты.</translation>
    </message>
    <message>
      <source>Send safe cards home &amp;automatically</source>
      <translation>&amp;Автоход безопасных карт в дом</translation>
    </message>
    <message>
      <source>Send the rest home</source>
      <translation>Отправить остальные в дом</translation>
    </message>
    <message>
      <source>Sending a card home is free, so it is not counted.</source>
      <translation>Ходы в дом ничего не стоят, поэтому не считаются.</translation>
    </message>
    <message>
      <source>Sending a card home is free, so only your other moves are counted. Beside the count stands the fewest that win the deal, with ~ while that is only the best known.</source>
      <translation>Ходы в дом ничего не стоят, поэтому считаются только остальные. Рядом со счётчиком указан минимум ходов для победы в раскладе — со знаком ~, пока это лишь лучшее известное решение.</translation>
    </message>
    <message>
      <source>Sending a card home is free.</source>
      <translation>Ходы в дом не считаются.</translation>
    </message>
    <message>
      <source>Sending a card home is free. Only your other moves are counted.</source>
      <translation>Ходы в дом ничего не стоят. Считаются только остальные.</translation>
    </message>
    <message>
      <source>Sending a card home is free. The small number beside your moves is the fewest known to win, and not a limit.</source>
      <translation>Ходы в дом не считаются. Маленькое число рядом с вашими ходами — длина лучшего известного решения, а не ограничение.</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home cost %n move(s)</source>
      <translation>
        <numerusform>Отправка {card:gen} в дом стоила %n лишнего хода</numerusform>
        <numerusform>Отправка {card:gen} в дом стоила %n лишних ходов</numerusform>
        <numerusform>Отправка {card:gen} в дом стоила %n лишних ходов</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home loses</source>
      <translation>Отправка {card:gen} в дом проигрывает</translation>
    </message>
    <message>
      <source>Sending the {card} home lost the game.</source>
      <translation>Отправка {card:gen} в дом привела к проигрышу.</translation>
    </message>
    <message>
      <source>Sending the {card} home lost until you undid it</source>
      <translation>Отправка {card:gen} в дом проигрывала, но вы отменили этот ход</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home seems to cost %n move(s)</source>
      <translation>
        <numerusform>Отправка {card:gen} в дом, похоже, стоила %n лишнего хода</numerusform>
        <numerusform>Отправка {card:gen} в дом, похоже, стоила %n лишних ходов</numerusform>
        <numerusform>Отправка {card:gen} в дом, похоже, стоила %n лишних ходов</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home was a good find</source>
      <translation>Отправка {card:gen} в дом — отличная находка</translation>
    </message>
    <message numerus="yes">
      <source>Sends %n card(s) home.</source>
      <translation>
        <numerusform>В дом уходит %n карта.</numerusform>
        <numerusform>В дом уходят %n карты.</numerusform>
        <numerusform>В дом уходят %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Sent home: {cards}</source>
      <translation>Отправлено в дом: {cards}</translation>
    </message>
    <message>
      <source>Set Up a Posi&amp;tion…</source>
      <translation>&amp;Расставить позицию…</translation>
    </message>
    <message>
      <source>Set Up a Position</source>
      <translation>Расстановка</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Настройки</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Поделиться</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Показывать</translation>
    </message>
    <message>
      <source>Show S&amp;olution</source>
      <translation>Показать р&amp;ешение</translation>
    </message>
    <message>
      <source>Show a good move. This counts as help</source>
      <translation>Показать хороший ход. Это считается помощью</translation>
    </message>
    <message>
      <source>Show how to win</source>
      <translation>Как выиграть</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Показать</translation>
    </message>
    <message>
      <source>Show me why</source>
      <translation>Показать причину</translation>
    </message>
    <message>
      <source>Show the better move</source>
      <translation>Как было лучше</translation>
    </message>
    <message>
      <source>Show the losing move</source>
      <translation>К проигрывающему ходу</translation>
    </message>
    <message>
      <source>Show the solution?</source>
      <translation>Показать решение?</translation>
    </message>
    <message>
      <source>Showing the solution.</source>
      <translation>Идёт показ решения.</translation>
    </message>
    <message>
      <source>Sixty deals, from easy to hard</source>
      <translation>60 раскладов, от лёгких к трудным</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Пропустить</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Сланец</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Медленно</translation>
    </message>
    <message numerus="yes">
      <source>So far, so good, with %n move(s) left.</source>
      <translation>
        <numerusform>Пока всё верно. Остался %n ход.</numerusform>
        <numerusform>Пока всё верно. Осталось %n хода.</numerusform>
        <numerusform>Пока всё верно. Осталось %n ходов.</numerusform>
      </translation>
    </message>
    <message>
      <source>So far, so good.</source>
      <translation>Пока всё верно.</translation>
    </message>
    <message>
      <source>Solitaires with every card face up.</source>
      <translation>Пасьянсы, в которых все карты открыты.</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <translation>Показано решение</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <comment>a count of games</comment>
      <translation>С показом решения</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Решено</translation>
    </message>
    <message>
      <source>Solved</source>
      <comment>a puzzle</comment>
      <translation>Решена</translation>
    </message>
    <message>
      <source>Solved at a later try</source>
      <translation>Решена не с первой попытки</translation>
    </message>
    <message>
      <source>Solved at the first try</source>
      <translation>Решена с первой попытки</translation>
    </message>
    <message>
      <source>Solved at the first try: {solved} of {tried}</source>
      <translation>Решено с первой попытки: {solved} из {tried}</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Решено!</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Звук</translation>
    </message>
    <message>
      <source>Sound is off</source>
      <translation>Звук выключен</translation>
    </message>
    <message>
      <source>Sound is on</source>
      <translation>Звук включён</translation>
    </message>
    <message>
      <source>Spades</source>
      <comment>in the name of a card</comment>
      <translation>пик</translation>
    </message>
    <message>
      <source>Spanish Patience</source>
      <translation>Испанский пасьянс</translation>
    </message>
    <message>
      <source>Stack cards in order on a King</source>
      <translation>Складывайте карты по порядку на короля</translation>
    </message>
    <message>
      <source>Standard notation names up to nine columns, and {game} has {columns}</source>
      <translation>В стандартной нотации не больше девяти столбцов, а в игре «{game}» их {columns}</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Звёзды</translation>
    </message>
    <message>
      <source>Stars won with help are hollow.</source>
      <translation>За победу с помощью даются контурные звёзды.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Начать</translation>
    </message>
    <message>
      <source>Start by getting cards out of the cells: an empty column does not let more cards move together.</source>
      <translation>Сначала выведите карты из ячеек: пустой столбец не позволяет перенести больше карт сразу.</translation>
    </message>
    <message>
      <source>Start from My &amp;Game</source>
      <translation>Из &amp;моей партии</translation>
    </message>
    <message>
      <source>Stay on {level}</source>
      <translation>Остаться на уровне «{level}»</translation>
    </message>
    <message>
      <source>Stay, and Baker saves them as soon as the disk allows.</source>
      <translation>Останьтесь, и Baker сохранит их, как только позволит диск.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Шаг</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Шаг {number} из {count}</translation>
    </message>
    <message>
      <source>Still to come</source>
      <translation>Ещё впереди</translation>
    </message>
    <message numerus="yes">
      <source>Still to place: %n card(s).</source>
      <translation>
        <numerusform>Осталось положить %n карту.</numerusform>
        <numerusform>Осталось положить %n карты.</numerusform>
        <numerusform>Осталось положить %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Still to place: {cards}.</source>
      <translation>Осталось положить: {cards:acc}.</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Стратегия</translation>
    </message>
    <message>
      <source>Streak</source>
      <translation>Серия</translation>
    </message>
    <message>
      <source>Streets and Alleys</source>
      <translation>Улицы и переулки</translation>
    </message>
    <message>
      <source>Strong: {solved} of {tried}</source>
      <translation>Сильная тема: {solved} из {tried}</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Разбор</translation>
    </message>
    <message>
      <source>Study (R) shows where a game was lost, which moves were wasted, and a way to win. A red card with a padlock is trapped. Move cards freely there: your game stays as it was.</source>
      <translation>«Разбор» (R) показывает, где партия была проиграна, какие ходы были лишними и как выиграть. Красная карта с замком — в ловушке. В разборе можно свободно ходить: ваша партия остаётся как была.</translation>
    </message>
    <message>
      <source>Study shows which moves win, so it counts as help.</source>
      <translation>Разбор показывает, какие ходы выигрывают, поэтому считается помощью.</translation>
    </message>
    <message>
      <source>Study shows which moves win. From now on a win of this deal will count as helped, and earn hollow stars.</source>
      <translation>Разбор показывает, какие ходы выигрывают. После него победа в этом раскладе будет считаться победой с помощью и принесёт контурные звёзды.</translation>
    </message>
    <message>
      <source>Study this game now?</source>
      <translation>Разобрать эту партию сейчас?</translation>
    </message>
    <message>
      <source>Study your last game</source>
      <translation>Разобрать последнюю партию</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Сводка</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>Язык системы</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Стол</translation>
    </message>
    <message>
      <source>Take a short lesson</source>
      <translation>Пройти короткий урок</translation>
    </message>
    <message>
      <source>Take as many moves as you like, but a tempting one loses the game.</source>
      <translation>Ходов сколько угодно, но один заманчивый ход проигрывает.</translation>
    </message>
    <message>
      <source>Take as many moves as you like. Hint and Undo are free.</source>
      <translation>Ходов сколько угодно. Подсказка и отмена ничего не стоят.</translation>
    </message>
    <message>
      <source>Take one suit far</source>
      <translation>Продвигайте одну масть</translation>
    </message>
    <message>
      <source>Take over</source>
      <translation>Мой ход</translation>
    </message>
    <message>
      <source>Take the chapters in any order.</source>
      <translation>Главы можно проходить в любом порядке.</translation>
    </message>
    <message>
      <source>Take the tour</source>
      <translation>Пройти тур</translation>
    </message>
    <message>
      <source>Taking one suit far ahead often frees more cards than keeping all four level.</source>
      <translation>Продвинув одну масть далеко вперёд, часто открываешь больше карт, чем собирая все четыре вровень.</translation>
    </message>
    <message>
      <source>Tap a card to send it home, or else to a column or a cell. If you turn tapping off in Settings, click a card to select it, then click where it should go.</source>
      <translation>Нажмите на карту, и она уйдёт в дом, а если нельзя — в столбец или ячейку. Если ход нажатием выключен в настройках, щёлкните карту, чтобы выбрать её, а затем место для неё.</translation>
    </message>
    <message>
      <source>Tap the card, or play the hint on show</source>
      <translation>Нажать на карту или сделать ход из подсказки</translation>
    </message>
    <message>
      <source>That column is not empty</source>
      <translation>Этот столбец не пуст</translation>
    </message>
    <message>
      <source>That column is now closed for good: not even a King can fill it. You have one place fewer to put a card, so empty a column only when you must.</source>
      <translation>Этот столбец закрыт навсегда: его не займёт даже король. Мест для карт стало на одно меньше, так что освобождайте столбец только по необходимости.</translation>
    </message>
    <message>
      <source>That digs towards the {card}.</source>
      <translation>Так вы подберётесь к {card:dat}.</translation>
    </message>
    <message>
      <source>That empties a column.</source>
      <translation>Это освободит столбец.</translation>
    </message>
    <message>
      <source>That empties a row.</source>
      <translation>Это освободит ряд.</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Это освободит ячейку.</translation>
    </message>
    <message>
      <source>That is one way.</source>
      <translation>Это один из путей.</translation>
    </message>
    <message>
      <source>That move is allowed, but this step is about another.</source>
      <translation>Так ходить можно, но этот шаг урока — о другом ходе.</translation>
    </message>
    <message>
      <source>That often frees more cards than keeping all four home piles level.</source>
      <translation>Так часто открывается больше карт, чем если собирать все четыре стопки дома вровень.</translation>
    </message>
    <message>
      <source>That row is not empty</source>
      <translation>Этот ряд не пуст</translation>
    </message>
    <message>
      <source>That sent cards home, and the game can be won. Before you fill the last cell, know what your next move will be.</source>
      <translation>Карты ушли в дом, и партию можно выиграть. Прежде чем занять последнюю ячейку, решите, каким будет следующий ход.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>Это откроет {card:acc}.</translation>
    </message>
    <message>
      <source>That was the last of your own puzzles</source>
      <translation>Это была последняя задача из ваших партий</translation>
    </message>
    <message numerus="yes">
      <source>The %n card(s) that are left can all go on the home piles.</source>
      <translation>
        <numerusform>%n оставшуюся карту можно отправить в дом.</numerusform>
        <numerusform>%n оставшиеся карты можно отправить в дом.</numerusform>
        <numerusform>%n оставшихся карт можно отправить в дом.</numerusform>
      </translation>
    </message>
    <message>
      <source>The &amp;Other {card}</source>
      <translation>&amp;Двойник {card:gen}</translation>
    </message>
    <message>
      <source>The &amp;fewest moves that win the deal</source>
      <translation>Минимум &amp;ходов для победы</translation>
    </message>
    <message>
      <source>The best known is {fewest}</source>
      <translation>В лучшем известном решении — {fewest}</translation>
    </message>
    <message>
      <source>The best move often sends nothing home. It makes room for the move after it.</source>
      <translation>Лучший ход часто ничего не отправляет в дом. Он готовит место для следующего.</translation>
    </message>
    <message>
      <source>The blank lines do not show which columns are empty. Start each column with a colon</source>
      <translation>По пустым строкам не понять, какие столбцы пусты. Начните каждый столбец с двоеточия</translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n column(s).</source>
      <translation>
        <numerusform>Карты раздаются в открытую в %n столбец.</numerusform>
        <numerusform>Карты раздаются в открытую в %n столбца.</numerusform>
        <numerusform>Карты раздаются в открытую в %n столбцов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n row(s).</source>
      <translation>
        <numerusform>Карты раздаются в открытую в %n ряд.</numerusform>
        <numerusform>Карты раздаются в открытую в %n ряда.</numerusform>
        <numerusform>Карты раздаются в открытую в %n рядов.</numerusform>
      </translation>
    </message>
    <message>
      <source>The cards as they lie now, as text.</source>
      <translation>Карты, как они лежат сейчас, текстом.</translation>
    </message>
    <message>
      <source>The cards here are not written as a board. Give each column a line, such as ': JD 10H 2S'</source>
      <translation>Эти карты записаны не как позиция. Отведите каждому столбцу строку, например ': JD 10H 2S'</translation>
    </message>
    <message>
      <source>The cards lie as they did before that move.</source>
      <translation>Карты лежат так, как перед этим ходом.</translation>
    </message>
    <message>
      <source>The cards of the deck “{name}” are too narrow or too wide for the table.</source>
      <translation>Карты колоды «{name}» слишком узкие или слишком широкие для стола.</translation>
    </message>
    <message>
      <source>The cards on the {card} are out of order, so it cannot move</source>
      <translation>{card} не может ходить: карты сверху лежат не по порядку</translation>
    </message>
    <message>
      <source>The cards on the {king} hide nothing. The others shut in the {low}.</source>
      <translation>Карты на {king:pre} ничего не закрывают. Другие запирают {low:acc}.</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>Часы остановлены.</translation>
    </message>
    <message>
      <source>The course</source>
      <translation>Курс</translation>
    </message>
    <message>
      <source>The course of {game}</source>
      <translation>Курс игры «{game}»</translation>
    </message>
    <message>
      <source>The course, puzzles and your own mistakes</source>
      <translation>Курс, задачи и ваши ошибки</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>Начало</translation>
    </message>
    <message>
      <source>The deal and its moves, to open again later.</source>
      <translation>Расклад и его ходы, чтобы открыть позже.</translation>
    </message>
    <message>
      <source>The deal is won. The puzzle ends today's round.</source>
      <translation>Расклад выигран. В программе дня осталась задача.</translation>
    </message>
    <message>
      <source>The deal often leaves a short row. Empty it first, and use it to sort the long ones.</source>
      <translation>После раздачи часто остаётся короткий ряд. Освободите его первым и с его помощью разберите длинные.</translation>
    </message>
    <message numerus="yes">
      <source>The deal puts %n card(s) into the cells.</source>
      <translation>
        <numerusform>При раздаче в ячейки попадает %n карта.</numerusform>
        <numerusform>При раздаче в ячейки попадают %n карты.</numerusform>
        <numerusform>При раздаче в ячейки попадают %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deals go from easy to hard. Play them in any order.</source>
      <translation>Расклады идут от лёгких к трудным. Играйте в любом порядке.</translation>
    </message>
    <message>
      <source>The deck “{name}” cannot be read: {reason}.</source>
      <translation>Не удаётся прочитать колоду «{name}»: {reason}.</translation>
    </message>
    <message>
      <source>The deck “{name}” could not be drawn.</source>
      <translation>Не удалось нарисовать колоду «{name}».</translation>
    </message>
    <message>
      <source>The deck “{name}” holds pictures that are damaged, or neither PNG nor JPEG.</source>
      <translation>В колоде «{name}» есть картинки, которые повреждены или не в формате PNG или JPEG.</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be read.</source>
      <translation>Колода «{name}» повреждена: её файл не читается.</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be unpacked.</source>
      <translation>Колода «{name}» повреждена: её файл не распаковывается.</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” is incomplete: it lacks %n card(s), such as the {card}.</source>
      <translation>
        <numerusform>Колода «{name}» неполная: не хватает %n карты, например {card:gen}.</numerusform>
        <numerusform>Колода «{name}» неполная: не хватает %n карт, например {card:gen}.</numerusform>
        <numerusform>Колода «{name}» неполная: не хватает %n карт, например {card:gen}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: it lacks the {card}.</source>
      <translation>Колода «{name}» неполная: не хватает {card:gen}.</translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: its file “{file}” is missing.</source>
      <translation>Колода «{name}» неполная: нет файла «{file}».</translation>
    </message>
    <message>
      <source>The deck “{name}” is no longer in the folder “{folder}”.</source>
      <translation>Колоды «{name}» больше нет в папке «{folder}».</translation>
    </message>
    <message>
      <source>The deck “{name}” is not on this computer.</source>
      <translation>Колоды «{name}» нет на этом компьютере.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its file has more than {limit} MB.</source>
      <translation>Колода «{name}» слишком велика: её файл больше {limit} МБ.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its pictures have more than {limit} megapixels.</source>
      <translation>Колода «{name}» слишком велика: в её картинках больше {limit} Мп.</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: unpacked, it has more than {limit} MB.</source>
      <translation>Колода «{name}» слишком велика: после распаковки она больше {limit} МБ.</translation>
    </message>
    <message>
      <source>The deck “{name}” takes its pictures from other files, which Baker does not open.</source>
      <translation>Колода «{name}» берёт картинки из других файлов, а их Baker не открывает.</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” takes more than %n second(s) to draw.</source>
      <translation>
        <numerusform>Колода «{name}» рисуется дольше %n секунды.</numerusform>
        <numerusform>Колода «{name}» рисуется дольше %n секунд.</numerusform>
        <numerusform>Колода «{name}» рисуется дольше %n секунд.</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck's own</source>
      <comment>back</comment>
      <translation>Из колоды</translation>
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>Подробности — в {path}</translation>
    </message>
    <message>
      <source>The fewest is {fewest}</source>
      <translation>Минимум — {fewest}</translation>
    </message>
    <message>
      <source>The files are in {folder}</source>
      <translation>Файлы находятся в {folder}</translation>
    </message>
    <message>
      <source>The four spaces beside the home piles are cells. Each holds any one card. Put the {card} in a cell to free the {ace}.</source>
      <translation>Четыре места рядом со стопками дома — это ячейки. В каждой помещается одна любая карта. Положите {card:acc} в ячейку, чтобы открыть {ace:acc}.</translation>
    </message>
    <message>
      <source>The game also has to stay winnable.</source>
      <translation>Позиция к тому же должна остаться выигрышной.</translation>
    </message>
    <message>
      <source>The game can still be won.</source>
      <translation>Партию ещё можно выиграть.</translation>
    </message>
    <message>
      <source>The game cannot be won from here.</source>
      <translation>Отсюда выиграть нельзя.</translation>
    </message>
    <message>
      <source>The game is lost</source>
      <translation>Партия проиграна</translation>
    </message>
    <message>
      <source>The game is lost: no more cards can go home.</source>
      <translation>Партия проиграна: больше ни одна карта не может уйти в дом.</translation>
    </message>
    <message>
      <source>The game is lost: the cells are full, and no card can move. Undo is always free, so take the move back.</source>
      <translation>Партия проиграна: ячейки заняты, и ходов нет. Отмена ничего не стоит, так что отмените ход.</translation>
    </message>
    <message>
      <source>The game is lost: the {ten} needed that Jack, and the other three lie under it. Undo is always free, so take the move back.</source>
      <translation>Партия проиграна: этот валет был нужен для {ten:gen}, а три других лежат под ней. Отмена ничего не стоит, так что отмените ход.</translation>
    </message>
    <message>
      <source>The game is paused</source>
      <translation>Партия на паузе</translation>
    </message>
    <message numerus="yes">
      <source>The game starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>В начале игры в доме лежит %n туз.</numerusform>
        <numerusform>В начале игры в доме лежат %n туза.</numerusform>
        <numerusform>В начале игры в доме лежат %n тузов.</numerusform>
      </translation>
    </message>
    <message>
      <source>The game, move by move</source>
      <translation>Партия ход за ходом</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Цель</translation>
    </message>
    <message>
      <source>The indent could be a margin or an empty first column. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>Отступ может быть и полем, и пустым первым столбцом. Начните каждый столбец с двоеточия или напишите номера столбцов над рядами</translation>
    </message>
    <message>
      <source>The moves under the board were left out. {fault}</source>
      <translation>Ходы, записанные под позицией, пропущены. {fault}</translation>
    </message>
    <message>
      <source>The ne&amp;xt card to go home in each suit</source>
      <translation>Какие карты &amp;следующими идут в дом</translation>
    </message>
    <message>
      <source>The next card replaces this {card}.</source>
      <translation>Следующая карта заменит {card:acc}.</translation>
    </message>
    <message>
      <source>The next deal number</source>
      <translation>Расклад со следующим номером</translation>
    </message>
    <message>
      <source>The numbered cards move in that order.</source>
      <translation>Карты с номерами ходят в этом порядке.</translation>
    </message>
    <message>
      <source>The position being set up</source>
      <translation>Расставляемая позиция</translation>
    </message>
    <message>
      <source>The rest went home by itself. Now look for the same idea in three puzzles. Where one limits your moves, you have none to spare.</source>
      <translation>Остальные карты ушли в дом сами. Теперь найдите ту же идею в трёх задачах. Если число ходов ограничено, запасных нет.</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>The run from the {run} has three cards, and one free cell lets only two move. So first the {card} leaves its cell.</source>
      <translation>В цепочке от {run:gen} три карты, а с одной свободной ячейкой можно перенести только две. Поэтому сначала {card} выходит из ячейки.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty column.</source>
      <translation>Тот же ход может выиграть позже, когда {card} уйдёт в пустой столбец.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty row.</source>
      <translation>Тот же ход может выиграть позже, когда {card} уйдёт в пустой ряд.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is home.</source>
      <translation>Тот же ход может выиграть позже, когда {card} уйдёт в дом.</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is on the {host}.</source>
      <translation>Тот же ход может выиграть позже, когда {card} ляжет на {host:acc}.</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>Решатель скомпилирован.</translation>
    </message>
    <message>
      <source>The solver is not running, so there is no daily deal</source>
      <translation>Решатель не запущен, поэтому расклада дня нет</translation>
    </message>
    <message>
      <source>The solver is not running, so this deal is unchecked</source>
      <translation>Решатель не запущен, поэтому расклад не проверен</translation>
    </message>
    <message>
      <source>The solver is not running, so your games cannot be searched.</source>
      <translation>Решатель не запущен, поэтому поиск в ваших партиях невозможен.</translation>
    </message>
    <message>
      <source>The solver is not running, so your own puzzles cannot be made.</source>
      <translation>Решатель не запущен, поэтому создать задачи из ваших партий нельзя.</translation>
    </message>
    <message>
      <source>The solver runs interpreted, which is much slower.</source>
      <translation>Решатель работает в интерпретаторе, а это намного медленнее.</translation>
    </message>
    <message>
      <source>The text is as large as this window allows</source>
      <translation>Крупнее текст в этом окне не поместится</translation>
    </message>
    <message>
      <source>The text is at its smallest</source>
      <translation>Мельче текст уже не сделать</translation>
    </message>
    <message>
      <source>The ti&amp;mer</source>
      <translation>Тай&amp;мер</translation>
    </message>
    <message>
      <source>The tour of {game}</source>
      <translation>Тур игры «{game}»</translation>
    </message>
    <message>
      <source>The translations are model-translated, and not yet read by a native speaker.</source>
      <translation>Переводы сделаны языковой моделью и ещё не вычитаны носителями языка.</translation>
    </message>
    <message>
      <source>The variable BAKER_DATA_DIR has chosen this folder.</source>
      <translation>Эту папку задаёт переменная BAKER_DATA_DIR.</translation>
    </message>
    <message>
      <source>The window's size</source>
      <translation>Размер окна</translation>
    </message>
    <message>
      <source>The {blocker} covers the {low}, and fits on no card that is free. Moving the {card} sends nothing home, but it uncovers the {next}.</source>
      <translation>{blocker} закрывает {low:acc} и не ложится ни на одну доступную карту. Ход {card:ins} ничего не отправляет в дом, зато открывает {next:acc}.</translation>
    </message>
    <message>
      <source>The {card} buries the {buried}.</source>
      <translation>{card} закрывает {buried:acc}.</translation>
    </message>
    <message>
      <source>The {card} buries the {goal}, and blocks its way home.</source>
      <translation>{card} закрывает {goal:acc} и преграждает этой карте путь в дом.</translation>
    </message>
    <message>
      <source>The {card} buries the {guest}, which could have gone on the {host}.</source>
      <translation>{card} закрывает {guest:acc}, а эту карту можно было положить на {host:acc}.</translation>
    </message>
    <message>
      <source>The {card} buries the {host}, which could have taken the {guest}.</source>
      <translation>{card} закрывает {host:acc}, куда можно было положить {guest:acc}.</translation>
    </message>
    <message>
      <source>The {card} can now leave only for a black 9, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>Теперь {card} может уйти только на чёрную девятку, в пустой столбец или в дом. Ячейки быстро заполняются, так что заранее решите, как карта оттуда выйдет.</translation>
    </message>
    <message>
      <source>The {card} can now leave only for the {host}, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>Теперь {card} может уйти только на {host:acc}, в пустой столбец или в дом. Ячейки быстро заполняются, так что заранее решите, как карта оттуда выйдет.</translation>
    </message>
    <message>
      <source>The {card} cannot be home while the {lower} is on the table.</source>
      <translation>{card} не может быть в доме, пока {lower} на столе.</translation>
    </message>
    <message>
      <source>The {card} could have gone on the {host} instead.</source>
      <translation>Вместо этого {card:acc} можно было положить на {host:acc}.</translation>
    </message>
    <message>
      <source>The {card} could have gone to a cell instead.</source>
      <translation>Вместо этого {card:acc} можно было убрать в ячейку.</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty column instead.</source>
      <translation>Вместо этого {card:acc} можно было убрать в пустой столбец.</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty row instead.</source>
      <translation>Вместо этого {card:acc} можно было убрать в пустой ряд.</translation>
    </message>
    <message>
      <source>The {card} could have stayed where it was, and gone home from there.</source>
      <translation>{card:acc} можно было оставить на месте и оттуда отправить в дом.</translation>
    </message>
    <message>
      <source>The {card} could have waited, and gone straight onto the {host}.</source>
      <translation>Можно было подождать и положить {card:acc} сразу на {host:acc}.</translation>
    </message>
    <message>
      <source>The {card} did not have to move yet.</source>
      <translation>{card:acc} пока можно было не трогать.</translation>
    </message>
    <message>
      <source>The {card} did not have to move.</source>
      <translation>{card:acc} можно было не трогать.</translation>
    </message>
    <message>
      <source>The {card} fits on the {host} and on the {other}. But the {other} lies on the {low}, which has to go home sooner. So the {card} goes on the {host}.</source>
      <translation>{card} ложится и на {host:acc}, и на {other:acc}. Но под {other:ins} лежит {low}, а эта карта должна уйти в дом раньше. Поэтому {card} идёт на {host:acc}.</translation>
    </message>
    <message>
      <source>The {card} followed by itself. A card flies home once no other card could need to lie on it.</source>
      <translation>Карта {card} ушла следом сама. Карта улетает в дом, когда на неё уже не понадобится ничего класть.</translation>
    </message>
    <message>
      <source>The {card} followed by itself. In this game a card flies home as soon as it can.</source>
      <translation>Карта {card} ушла следом сама. В этой игре карта улетает в дом, как только может.</translation>
    </message>
    <message>
      <source>The {card} follows it, and uncovers the {next}.</source>
      <translation>{card} уходит в дом следом и открывает {next:acc}.</translation>
    </message>
    <message>
      <source>The {card} has nowhere to go</source>
      <translation>{card:acc} некуда положить</translation>
    </message>
    <message>
      <source>The {card} has to go home first</source>
      <translation>Сначала в дом нужно отправить {card:acc}</translation>
    </message>
    <message>
      <source>The {card} is covered</source>
      <translation>Карта {card} закрыта</translation>
    </message>
    <message>
      <source>The {card} is covered. Only a row's outer card can move</source>
      <translation>Карта {card} закрыта. Ходит только крайняя карта ряда</translation>
    </message>
    <message>
      <source>The {card} is home, and the game can still be won.</source>
      <translation>{card} в доме, и партию ещё можно выиграть.</translation>
    </message>
    <message>
      <source>The {card} is home, but the game cannot be won.</source>
      <translation>{card} в доме, но партию выиграть нельзя.</translation>
    </message>
    <message>
      <source>The {card} is home.</source>
      <translation>{card} в доме.</translation>
    </message>
    <message>
      <source>The {card} is home. One empty column often opens the whole table.</source>
      <translation>{card} в доме. Один пустой столбец часто раскрывает весь стол.</translation>
    </message>
    <message>
      <source>The {card} is left, and can go on its home pile.</source>
      <translation>Осталась карта {card}, и её можно отправить в дом.</translation>
    </message>
    <message>
      <source>The {card} is no longer needed on the table.</source>
      <translation>Карта {card} на столе больше не нужна.</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another column</source>
      <translation>{card} не лежит в конце другого столбца</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another row</source>
      <translation>{card} не лежит в конце другого ряда</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, a King that can never move.</source>
      <translation>{card} в ловушке под {holder:ins}: этого короля уже не сдвинуть.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, and no card that could take the {holder} can be uncovered.</source>
      <translation>{card} в ловушке под {holder:ins}, и не открыть ни одной карты, на которую можно переложить {holder:acc}.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which has no card left to go on.</source>
      <translation>{card} в ловушке под {holder:ins}, а {holder:acc} больше не на что переложить.</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which no sequence of moves can free.</source>
      <translation>{card} в ловушке под {holder:ins}, а {holder:acc} не снять никакими ходами.</translation>
    </message>
    <message>
      <source>The {card} moves on to the {host}. Only now is the {held} free to go.</source>
      <translation>{card} переходит на {host:acc}. Только теперь {held} может уйти.</translation>
    </message>
    <message>
      <source>The {card} need not wait for the other suits. Sending it home uncovers the {next}.</source>
      <translation>{card} может не ждать другие масти. Ход в дом открывает {next:acc}.</translation>
    </message>
    <message>
      <source>The {card} stayed, because a 2 might still need it. Whether it goes home now is your choice. Send it.</source>
      <translation>Карта {card} осталась: она ещё может понадобиться двойке. Отправлять ли её в дом сейчас, решаете вы. Отправьте.</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower</source>
      <translation>{card} принимает только карту на ранг младше</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower, of the other colour</source>
      <translation>{card} принимает только карту другого цвета на ранг младше</translation>
    </message>
    <message>
      <source>The {card} takes only the next lower card of its own suit</source>
      <translation>{card} принимает только карту той же масти на ранг младше</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a column for the {goal}.</source>
      <translation>{card} занимает ячейку, куда можно было убрать {guest:acc}, чтобы освободить столбец для {goal:gen}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a row for the {goal}.</source>
      <translation>{card} занимает ячейку, куда можно было убрать {guest:acc}, чтобы освободить ряд для {goal:gen}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card} занимает ячейку, куда можно было убрать {guest:acc}, чтобы добраться до {goal:gen}.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card} занимает ячейку, куда можно было убрать {guest:acc}, чтобы отправить {goal:acc} в дом.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty column.</source>
      <translation>{card} занимает ячейку, и выхода оттуда пока нет: королю нужен пустой столбец.</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty row.</source>
      <translation>{card} занимает ячейку, и выхода оттуда пока нет: королю нужен пустой ряд.</translation>
    </message>
    <message numerus="yes">
      <source>The {card} uses up a cell, with no way out for now: the {host}, which could take it, is under %n card(s).</source>
      <translation>
        <numerusform>{card} занимает ячейку, и выхода оттуда пока нет: подходящая карта, {host}, лежит под %n картой.</numerusform>
        <numerusform>{card} занимает ячейку, и выхода оттуда пока нет: подходящая карта, {host}, лежит под %n картами.</numerusform>
        <numerusform>{card} занимает ячейку, и выхода оттуда пока нет: подходящая карта, {host}, лежит под %n картами.</numerusform>
      </translation>
    </message>
    <message>
      <source>The {card} uses up a cell.</source>
      <translation>{card} занимает ячейку.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card} занимает пустой столбец, куда можно было убрать {guest:acc}, чтобы добраться до {goal:gen}.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card} занимает пустой столбец, куда можно было убрать {guest:acc}, чтобы отправить {goal:acc} в дом.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column.</source>
      <translation>{card} занимает пустой столбец.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card} занимает пустой ряд, куда можно было убрать {guest:acc}, чтобы добраться до {goal:gen}.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card} занимает пустой ряд, куда можно было убрать {guest:acc}, чтобы отправить {goal:acc} в дом.</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row.</source>
      <translation>{card} занимает пустой ряд.</translation>
    </message>
    <message>
      <source>The {card} uses up the last free cell.</source>
      <translation>{card} занимает последнюю свободную ячейку.</translation>
    </message>
    <message>
      <source>The {card} uses up the room for moving the {guest} with the cards on it.</source>
      <translation>{card} занимает место, нужное, чтобы перенести {guest:acc} с картами сверху.</translation>
    </message>
    <message>
      <source>The {card} waits for the {host}, which lies under two cards.</source>
      <translation>{card} ждёт {host:acc}, но эта карта лежит под двумя другими.</translation>
    </message>
    <message>
      <source>The {card} was still of use on the table: it could have taken the {guest}.</source>
      <translation>Карта {card} была ещё нужна на столе: на неё можно было положить {guest:acc}.</translation>
    </message>
    <message>
      <source>The {card} went home too soon. Every win first puts a card on it, such as the {guest}.</source>
      <translation>Карта {card} ушла в дом слишком рано. В любом решении на неё сначала кладут другую, например {guest:acc}.</translation>
    </message>
    <message>
      <source>The {guest} needed the {host} to move onto.</source>
      <translation>Карта {host} была нужна, чтобы переложить на неё {guest:acc}.</translation>
    </message>
    <message>
      <source>The {high} cannot go home before the {low}, so it needs another place first.</source>
      <translation>{high} не может уйти в дом раньше, чем {low}, поэтому сначала этой карте нужно другое место.</translation>
    </message>
    <message>
      <source>The {host} could go home, but that would lose: the {card} needs it, to get off the {low}.</source>
      <translation>{host} может уйти в дом, но это проигрыш: эта карта нужна, чтобы снять {card:acc} с {low:gen}.</translation>
    </message>
    <message>
      <source>The {host} is kept free for the {card}.</source>
      <translation>Место на {host:pre} остаётся для {card:gen}.</translation>
    </message>
    <message>
      <source>The {host} is kept free to go home.</source>
      <translation>Так {host} сохраняет путь в дом.</translation>
    </message>
    <message>
      <source>The {jack} can go home, and the {ten} covers the {nine}. Which of the two should move first? If you are stuck, choose Hint.</source>
      <translation>{jack} может уйти в дом, а {ten} закрывает {nine:acc}. Какой из двух карт пойти сначала? Если не получается, нажмите «Подсказка».</translation>
    </message>
    <message>
      <source>Then the {card} can go home.</source>
      <translation>Затем {card} сможет уйти в дом.</translation>
    </message>
    <message>
      <source>There are no cards here, so this is not a board</source>
      <translation>Здесь нет карт, так что это не позиция</translation>
    </message>
    <message>
      <source>There are no moves to copy yet</source>
      <translation>Ходов для копирования пока нет</translation>
    </message>
    <message>
      <source>There are not that many cards in '{pile}'</source>
      <translation>В «{pile}» нет столько карт</translation>
    </message>
    <message>
      <source>There is no card in '{pile}'</source>
      <translation>В «{pile}» нет карт</translation>
    </message>
    <message>
      <source>There is no game called '{name}'. The games are {games}</source>
      <translation>Игры «{name}» нет. Есть такие игры: {games}</translation>
    </message>
    <message>
      <source>There the {host} can take the {card} without burying the {buried}.</source>
      <translation>Там {host} сможет принять {card:acc}, не закрывая {buried:acc}.</translation>
    </message>
    <message>
      <source>These are house rules. They have their own saved game and statistics, and no daily deal or difficulty.</source>
      <translation>Выбраны свои правила. Партия и статистика для них хранятся отдельно, но нет расклада дня и уровней.</translation>
    </message>
    <message>
      <source>These are the game's usual rules.</source>
      <translation>Это обычные правила игры.</translation>
    </message>
    <message>
      <source>These can make a win count as helped</source>
      <translation>Это может считаться помощью</translation>
    </message>
    <message>
      <source>These lines could be rows or columns. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>Эти строки могут быть и рядами, и столбцами. Начните каждый столбец с двоеточия или напишите номера столбцов над рядами</translation>
    </message>
    <message>
      <source>These moves are not counted, and Settings can turn them off. When every card left can go home, the game finishes itself.</source>
      <translation>Эти ходы не считаются, и их можно выключить в настройках. Когда все оставшиеся карты могут уйти в дом, партия завершается сама.</translation>
    </message>
    <message>
      <source>These moves do not fit deal {number} of {game}.</source>
      <translation>Эти ходы не подходят к раскладу {number} игры «{game}».</translation>
    </message>
    <message>
      <source>These moves do not fit the game on the table.</source>
      <translation>Эти ходы не подходят к партии на столе.</translation>
    </message>
    <message>
      <source>These moves for deal {number} cannot be read.</source>
      <translation>Не удаётся прочесть эти ходы для расклада {number}.</translation>
    </message>
    <message>
      <source>These rules have their own saved game and statistics, and no daily deal.</source>
      <translation>Партия и статистика для этих правил хранятся отдельно, а расклада дня нет.</translation>
    </message>
    <message>
      <source>They cannot move together, so they tend to stay until they can go home.</source>
      <translation>Вместе их не перенести, поэтому обычно они лежат, пока не смогут уйти в дом.</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>Расчёт</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Расчёт…</translation>
    </message>
    <message>
      <source>This board cannot be played.</source>
      <translation>Эту позицию сыграть нельзя.</translation>
    </message>
    <message>
      <source>This board fits several games.</source>
      <translation>Эта позиция подходит для нескольких игр.</translation>
    </message>
    <message>
      <source>This board has no deal number, so it has no link. Save the game as a file instead</source>
      <translation>У этой позиции нет номера расклада, поэтому нет и ссылки. Сохраните партию в файл</translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the best known.</source>
      <translation>
        <numerusform>Здесь можно выиграть за %n ход, это лучшее известное решение.</numerusform>
        <numerusform>Здесь можно выиграть за %n хода, это лучшее известное решение.</numerusform>
        <numerusform>Здесь можно выиграть за %n ходов, это лучшее известное решение.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>Здесь можно выиграть за %n ход, и это минимум.</numerusform>
        <numerusform>Здесь можно выиграть за %n хода, и это минимум.</numerusform>
        <numerusform>Здесь можно выиграть за %n ходов, и это минимум.</numerusform>
      </translation>
    </message>
    <message>
      <source>This can be won.</source>
      <translation>Здесь можно выиграть.</translation>
    </message>
    <message>
      <source>This can still be won</source>
      <translation>Ещё можно выиграть</translation>
    </message>
    <message>
      <source>This cannot be won.</source>
      <translation>Здесь выиграть нельзя.</translation>
    </message>
    <message>
      <source>This could never be won, whatever was played.</source>
      <translation>Здесь нельзя было выиграть ни при какой игре.</translation>
    </message>
    <message>
      <source>This deal cannot be played.</source>
      <translation>Этот расклад сыграть нельзя.</translation>
    </message>
    <message>
      <source>This deal cannot be won</source>
      <translation>Этот расклад выиграть нельзя</translation>
    </message>
    <message>
      <source>This deal could never be won, so your streak is safe.</source>
      <translation>Этот расклад нельзя было выиграть, так что ваша серия не прервётся.</translation>
    </message>
    <message>
      <source>This game can still be won.</source>
      <translation>Эту партию ещё можно выиграть.</translation>
    </message>
    <message>
      <source>This game cannot be studied.</source>
      <translation>Эту партию нельзя разобрать.</translation>
    </message>
    <message>
      <source>This game could still have been won.</source>
      <translation>Эту партию ещё можно было выиграть.</translation>
    </message>
    <message>
      <source>This game has no cells</source>
      <translation>В этой игре нет ячеек</translation>
    </message>
    <message>
      <source>This game has no column or cell '{pile}'</source>
      <translation>В этой игре нет столбца или ячейки «{pile}»</translation>
    </message>
    <message>
      <source>This game is too long to share. The limit is {limit} moves</source>
      <translation>Партия слишком длинная, чтобы ею поделиться. Наибольшее число ходов: {limit}</translation>
    </message>
    <message>
      <source>This is not a text file. Baker reads boards and moves as plain text, and cannot open documents, pictures or the saved games of other programs</source>
      <translation>Это не текстовый файл. Baker читает позиции и ходы как обычный текст и не открывает документы, изображения и сохранённые партии других программ</translation>
    </message>
    <message>
      <source>This is over 4 MiB or 200,000 lines, too large to be a board or a game</source>
      <translation>Здесь больше 4 МиБ или 200 000 строк — слишком много для позиции или партии</translation>
    </message>
    <message>
      <source>This link cannot be opened.</source>
      <translation>Не удаётся открыть эту ссылку.</translation>
    </message>
    <message>
      <source>This link has moves, but no deal to play them in</source>
      <translation>В этой ссылке есть ходы, но нет расклада для них</translation>
    </message>
    <message>
      <source>This list is too long. The limit is {limit} moves</source>
      <translation>Список слишком длинный. Наибольшее число ходов: {limit}</translation>
    </message>
    <message>
      <source>This position can still be won</source>
      <translation>В этой позиции ещё можно выиграть</translation>
    </message>
    <message>
      <source>This puzzle is rated {rating}.</source>
      <translation>Рейтинг этой задачи — {rating}.</translation>
    </message>
    <message>
      <source>Those are all the rules. In any game, Hint shows a good move and says why, and Undo is free. Now finish one game by yourself.</source>
      <translation>Вот и все правила. В любой партии «Подсказка» покажет хороший ход и объяснит его, а отмена ничего не стоит. Теперь доиграйте одну партию сами.</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Изразцы</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Время</translation>
    </message>
    <message>
      <source>Time to win</source>
      <translation>Время до победы</translation>
    </message>
    <message>
      <source>To find a card, point at a home pile or tap it: the card that it needs next lights up. Or type a rank, such as 7 or Q. Neither counts as help.</source>
      <translation>Чтобы найти карту, наведите указатель на стопку дома или нажмите на неё: подсветится карта, которая нужна ей следующей. Или введите ранг, например 7 или Q. Ни то ни другое помощью не считается.</translation>
    </message>
    <message>
      <source>To play on two computers, choose the same synced folder on both. Your games join any that are there.</source>
      <translation>Чтобы играть на двух компьютерах, выберите на обоих одну и ту же синхронизируемую папку. Ваши партии добавятся к тем, что уже есть в ней.</translation>
    </message>
    <message>
      <source>To send home every card that can go, double-tap a home pile or press S</source>
      <translation>Чтобы отправить в дом всё, что можно, дважды нажмите на стопку дома или нажмите S</translation>
    </message>
    <message>
      <source>To set up a position, click or drag the cards, or type them: 7H, 10S, QD.</source>
      <translation>Чтобы расставить позицию, щёлкайте, перетаскивайте или вводите карты: 7H, 10S, QD.</translation>
    </message>
    <message>
      <source>To the end</source>
      <translation>В конец</translation>
    </message>
    <message>
      <source>To the first or the last column or row</source>
      <translation>К первому или последнему столбцу или ряду</translation>
    </message>
    <message>
      <source>To the start</source>
      <translation>В начало</translation>
    </message>
    <message>
      <source>To&amp;day's Round</source>
      <translation>Программа &amp;дня</translation>
    </message>
    <message>
      <source>Today's deal of this game</source>
      <translation>Расклад дня в этой игре</translation>
    </message>
    <message>
      <source>Today's round</source>
      <translation>Программа дня</translation>
    </message>
    <message>
      <source>Today's round is done. There is a new one tomorrow.</source>
      <translation>Программа дня выполнена. Завтра будет новая.</translation>
    </message>
    <message>
      <source>Today's round is one of these deals, and then the puzzle. Everyone gets the same.</source>
      <translation>Программа дня — один из этих раскладов, а затем задача. Они у всех одинаковые.</translation>
    </message>
    <message>
      <source>Today's round is waiting. The tours and the games are here too</source>
      <translation>Вас ждёт программа дня. Здесь же туры и игры</translation>
    </message>
    <message>
      <source>Today's round, the tours and the games</source>
      <translation>Программа дня, туры и игры</translation>
    </message>
    <message>
      <source>Today, {date}: {state}</source>
      <translation>Сегодня, {date}: {state}</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Панель инструментов</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Раздел</translation>
    </message>
    <message>
      <source>Totals, streaks and the list of past games start again from nothing. The tours keep their stars.</source>
      <translation>Итоги, серии и история партий начнутся с нуля. Звёзды в турах сохранятся.</translation>
    </message>
    <message>
      <source>Tour</source>
      <translation>Тур</translation>
    </message>
    <message>
      <source>Tour {place}</source>
      <comment>the place of a deal in it</comment>
      <translation>Тур {place}</translation>
    </message>
    <message>
      <source>Tours</source>
      <translation>Туры</translation>
    </message>
    <message>
      <source>Tried</source>
      <translation>Была попытка</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Ещё раз</translation>
    </message>
    <message>
      <source>Try for the second star</source>
      <translation>За второй звездой</translation>
    </message>
    <message>
      <source>Try for the third star</source>
      <translation>За третьей звездой</translation>
    </message>
    <message>
      <source>Try it yourself</source>
      <translation>Попробовать</translation>
    </message>
    <message>
      <source>Try moves out with Undo</source>
      <translation>Пробуйте ходы и отменяйте их</translation>
    </message>
    <message>
      <source>Two-cell FreeCell</source>
      <translation>Свободная ячейка, 2 ячейки</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next column. Delete takes a card off.</source>
      <translation>Введите карту, например 7H. Enter начинает новый столбец. Delete убирает карту.</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next row. Delete takes a card off.</source>
      <translation>Введите карту, например 7H. Enter начинает новый ряд. Delete убирает карту.</translation>
    </message>
    <message>
      <source>Type a rank, then C, D, H or S for its suit.</source>
      <translation>Введите ранг, затем масть: C (трефы), D (бубны), H (червы) или S (пики).</translation>
    </message>
    <message numerus="yes">
      <source>Typically {now} in your last %n win(s) without help, and {before} before that.</source>
      <translation>
        <numerusform>Обычный результат в %n последней победе без помощи: {now}. Раньше: {before}.</numerusform>
        <numerusform>Обычный результат в %n последних победах без помощи: {now}. Раньше: {before}.</numerusform>
        <numerusform>Обычный результат в %n последних победах без помощи: {now}. Раньше: {before}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Uncover the {card}</source>
      <translation>Открыть {card:acc}</translation>
    </message>
    <message>
      <source>Uncovers the {card}, which has to move too.</source>
      <translation>Открывает {card:acc}: эту карту тоже нужно переложить.</translation>
    </message>
    <message>
      <source>Uncovers the {card}.</source>
      <translation>Открывает {card:acc}.</translation>
    </message>
    <message>
      <source>Uncovers the {host} to take the {card}.</source>
      <translation>Открывает {host:acc}, куда ляжет {card}.</translation>
    </message>
    <message>
      <source>Under way</source>
      <translation>Начата</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Undo is free, and never counts as help.</source>
      <translation>Отмена ничего не стоит и никогда не считается помощью.</translation>
    </message>
    <message numerus="yes">
      <source>Undo was used %n time(s)</source>
      <translation>
        <numerusform>Отмена использована %n раз</numerusform>
        <numerusform>Отмена использована %n раза</numerusform>
        <numerusform>Отмена использована %n раз</numerusform>
      </translation>
    </message>
    <message>
      <source>Undone: {move}</source>
      <translation>Отменено: {move}</translation>
    </message>
    <message>
      <source>Unlike in Klondike, a card goes only on the next higher card of its own suit. Put the {card} on the {host}.</source>
      <translation>В отличие от «Косынки», карту кладут только на карту той же масти на ранг старше. Положите {card:acc} на {host:acc}.</translation>
    </message>
    <message>
      <source>Unlike in Klondike, colour does not matter: a card goes on any card one rank higher. Only the last card of a column can move. Put the {card} on the {host} to free the {ace}.</source>
      <translation>В отличие от «Косынки», цвет не важен: карту кладут на любую карту на ранг старше. Ходит только последняя карта столбца. Положите {card:acc} на {host:acc}, чтобы открыть {ace:acc}.</translation>
    </message>
    <message>
      <source>Unwinnable deal</source>
      <translation>Нерешаемый расклад</translation>
    </message>
    <message>
      <source>Up or down a column, then to the next pile</source>
      <translation>Вверх или вниз по столбцу, затем к следующей стопке</translation>
    </message>
    <message>
      <source>Value an empty column above a cell</source>
      <translation>Цените пустой столбец выше ячейки</translation>
    </message>
    <message>
      <source>Waiting for you</source>
      <translation>Вас ждут</translation>
    </message>
    <message>
      <source>Walnut</source>
      <translation>Орех</translation>
    </message>
    <message>
      <source>Warm-up {number} of {count}</source>
      <translation>Разминка {number} из {count}</translation>
    </message>
    <message>
      <source>Warm-ups are not rated. They show Baker where to start you.</source>
      <translation>Разминки идут без рейтинга. По ним Baker поймёт, с чего вам начать.</translation>
    </message>
    <message>
      <source>Weak: {solved} of {tried}</source>
      <translation>Слабая тема: {solved} из {tried}</translation>
    </message>
    <message>
      <source>Well above your rating</source>
      <translation>Намного выше вашего рейтинга</translation>
    </message>
    <message>
      <source>Well below your rating</source>
      <translation>Намного ниже вашего рейтинга</translation>
    </message>
    <message>
      <source>Well seen</source>
      <translation>Отличная находка</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Что идёт в счёт</translation>
    </message>
    <message>
      <source>What every answer needs: {ideas}.</source>
      <translation>Что нужно в любом решении: {ideas}.</translation>
    </message>
    <message>
      <source>Wheat</source>
      <translation>Колосья</translation>
    </message>
    <message>
      <source>When a card fits in two places, choose the one that hides nothing you need.</source>
      <translation>Если карте подходят два места, выбирайте то, где она не закроет ничего нужного.</translation>
    </message>
    <message>
      <source>When a card waits</source>
      <translation>Когда карта ждёт</translation>
    </message>
    <message>
      <source>When a move loses a game, it becomes a puzzle here.</source>
      <translation>Ход, который привёл к проигрышу, станет здесь задачей.</translation>
    </message>
    <message>
      <source>When no more cards can go home, Baker says so, and offers to go back to where the game could still be won. For easier deals, click the game's name.</source>
      <translation>Когда больше ни одна карта не может уйти в дом, Baker сообщает об этом и предлагает откатить партию туда, где ещё можно было выиграть. Чтобы получать расклады полегче, нажмите на название игры.</translation>
    </message>
    <message>
      <source>When this is off, one click selects a card and a second places it.</source>
      <translation>Если выключить, первый щелчок выбирает карту, а второй кладёт её.</translation>
    </message>
    <message>
      <source>When you are stuck</source>
      <translation>Если вы в тупике</translation>
    </message>
    <message>
      <source>Whether the &amp;game can still be won</source>
      <translation>Можно ли ещё в&amp;ыиграть</translation>
    </message>
    <message>
      <source>Which game?</source>
      <translation>Какая игра?</translation>
    </message>
    <message>
      <source>Which {card} is the wrong one?</source>
      <translation>Где {card} лежит по ошибке?</translation>
    </message>
    <message>
      <source>Whoever opens it in Baker gets the same puzzle.</source>
      <translation>Любой, кто откроет её в Baker, получит ту же задачу.</translation>
    </message>
    <message>
      <source>Why cards fly home</source>
      <translation>Почему карты улетают в дом</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>Почему?</translation>
    </message>
    <message>
      <source>Win a deal, and its stars and moves will show here.</source>
      <translation>Выиграйте расклад, и здесь появятся его звёзды и число ходов.</translation>
    </message>
    <message>
      <source>Win from here.</source>
      <translation>Выиграйте из этой позиции.</translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s) for three stars, or in {more} for two. Moves home are free.</source>
      <translation>
        <numerusform>Победа за %n ход — три звезды, за {more} — две. Ходы в дом не считаются.</numerusform>
        <numerusform>Победа за %n хода — три звезды, за {more} — две. Ходы в дом не считаются.</numerusform>
        <numerusform>Победа за %n ходов — три звезды, за {more} — две. Ходы в дом не считаются.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s).</source>
      <translation>
        <numerusform>Выиграйте за %n ход.</numerusform>
        <numerusform>Выиграйте за %n хода.</numerusform>
        <numerusform>Выиграйте за %n ходов.</numerusform>
      </translation>
    </message>
    <message>
      <source>Win one of today's deals to start a streak.</source>
      <translation>Выиграйте один из раскладов дня, чтобы начать серию.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Доля побед</translation>
    </message>
    <message>
      <source>Winnable</source>
      <translation>Есть выигрыш</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Выигрыш</translation>
    </message>
    <message numerus="yes">
      <source>Wins in %n</source>
      <translation>
        <numerusform>Выигрыш за %n</numerusform>
        <numerusform>Выигрыш за %n</numerusform>
        <numerusform>Выигрыш за %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Wins the game.</source>
      <translation>Выигрывает партию.</translation>
    </message>
    <message numerus="yes">
      <source>With %n cell(s), it can be won from the start.</source>
      <translation>
        <numerusform>С %n ячейкой этот расклад можно выиграть с начала.</numerusform>
        <numerusform>С %n ячейками этот расклад можно выиграть с начала.</numerusform>
        <numerusform>С %n ячейками этот расклад можно выиграть с начала.</numerusform>
      </translation>
    </message>
    <message>
      <source>With each cell in use, fewer cards can move together. With no free cell or empty column, only one card moves.</source>
      <translation>Чем больше ячеек занято, тем меньше карт можно перенести вместе. Без свободных ячеек и пустых столбцов ходит только одна карта.</translation>
    </message>
    <message>
      <source>With two cells free, all three cards go onto the {host}, and that frees the {low}.</source>
      <translation>С двумя свободными ячейками все три карты ложатся на {host:acc}, и открывается {low}.</translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), and no shorter win is known.</source>
      <translation>
        <numerusform>Победа за %n ход, и более короткое решение неизвестно.</numerusform>
        <numerusform>Победа за %n хода, и более короткое решение неизвестно.</numerusform>
        <numerusform>Победа за %n ходов, и более короткое решение неизвестно.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>Победа за %n ход, и это минимум.</numerusform>
        <numerusform>Победа за %n хода, и это минимум.</numerusform>
        <numerusform>Победа за %n ходов, и это минимум.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s).</source>
      <translation>
        <numerusform>Победа за %n ход.</numerusform>
        <numerusform>Победа за %n хода.</numerusform>
        <numerusform>Победа за %n ходов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The best known is {best}.</source>
      <translation>
        <numerusform>Победа за %n ход. В лучшем известном решении — {best}.</numerusform>
        <numerusform>Победа за %n хода. В лучшем известном решении — {best}.</numerusform>
        <numerusform>Победа за %n ходов. В лучшем известном решении — {best}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The fewest possible is {best}.</source>
      <translation>
        <numerusform>Победа за %n ход. Возможный минимум — {best}.</numerusform>
        <numerusform>Победа за %n хода. Возможный минимум — {best}.</numerusform>
        <numerusform>Победа за %n ходов. Возможный минимум — {best}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Won on a later day</source>
      <translation>Выигран позже</translation>
    </message>
    <message>
      <source>Won with help</source>
      <translation>Победа с помощью</translation>
    </message>
    <message>
      <source>Won with help</source>
      <comment>a count of games</comment>
      <translation>Побед с помощью</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Победа без помощи</translation>
    </message>
    <message>
      <source>Won without help</source>
      <comment>a count of games</comment>
      <translation>Побед без помощи</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <translation>Побед: {won} из {played}</translation>
    </message>
    <message>
      <source>Won! The {ten} needed the {jack}. Before you send a card home, ask whether another card still needs it.</source>
      <translation>Победа! {jack} был нужен для {ten:gen}. Прежде чем отправить карту в дом, подумайте, не нужна ли она другой.</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all, and use it to reach the Aces.</source>
      <translation>Ещё до первого хода продумайте, как освободить ряд, и с его помощью доберитесь до тузов.</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all. Keep the home piles level, because a card that is home can no longer hold another.</source>
      <translation>Ещё до первого хода продумайте, как освободить ряд. Собирайте стопки дома вровень: карта, ушедшая в дом, уже не примет младшую.</translation>
    </message>
    <message>
      <source>Work towards getting the {card} home.</source>
      <translation>Постарайтесь отправить {card:acc} в дом.</translation>
    </message>
    <message>
      <source>Working out whether this can be won</source>
      <translation>Идёт расчёт, можно ли выиграть</translation>
    </message>
    <message>
      <source>You are getting closer to the fewest moves.</source>
      <translation>Вы приближаетесь к минимуму ходов.</translation>
    </message>
    <message>
      <source>You are holding steady.</source>
      <translation>Ваши результаты стабильны.</translation>
    </message>
    <message>
      <source>You are ready</source>
      <translation>Вы готовы</translation>
    </message>
    <message>
      <source>You can try it again, without help, from the Learn page.</source>
      <translation>Её можно решить ещё раз, без помощи, на странице «Обучение».</translation>
    </message>
    <message numerus="yes">
      <source>You have %n cell(s).</source>
      <translation>
        <numerusform>У вас %n ячейка.</numerusform>
        <numerusform>У вас %n ячейки.</numerusform>
        <numerusform>У вас %n ячеек.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have no cells.</source>
      <translation>Ячеек у вас нет.</translation>
    </message>
    <message>
      <source>You have no move left.</source>
      <translation>У вас не осталось ходов.</translation>
    </message>
    <message>
      <source>You have tried this one before</source>
      <translation>Эту задачу вы уже пробовали</translation>
    </message>
    <message>
      <source>You have tried this one before, so it does not change your rating</source>
      <translation>Вы уже решали эту задачу, поэтому на рейтинг она не влияет</translation>
    </message>
    <message>
      <source>You have won every deal of the tour</source>
      <translation>Вы выиграли все расклады тура</translation>
    </message>
    <message>
      <source>You have won this deal before, so your streak and your stars are safe.</source>
      <translation>Вы уже выигрывали этот расклад, так что серия и звёзды сохранятся.</translation>
    </message>
    <message>
      <source>You kept clear of every move that loses.</source>
      <translation>Вы избежали всех проигрывающих ходов.</translation>
    </message>
    <message>
      <source>You know all that you need for a whole game.</source>
      <translation>Вы знаете всё, что нужно для целой партии.</translation>
    </message>
    <message>
      <source>You left this one half played</source>
      <translation>Эту задачу вы не доиграли</translation>
    </message>
    <message>
      <source>You may need that place for another card.</source>
      <translation>Это место может понадобиться другой карте.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Вы выиграли!</translation>
    </message>
    <message>
      <source>You worked on a copy of this one, which counts as help</source>
      <translation>Вы работали с копией этой задачи, а это считается помощью</translation>
    </message>
    <message>
      <source>Your best time and fewest moves come only from wins without help, at the first attempt at a deal.</source>
      <translation>Для лучшего времени и рекорда ходов учитываются только победы без помощи и с первой попытки.</translation>
    </message>
    <message>
      <source>Your data</source>
      <translation>Ваши данные</translation>
    </message>
    <message>
      <source>Your data folder is missing. What you play now goes into it when it is back.</source>
      <translation>Папка с данными не найдена. Всё, что вы сыграете сейчас, попадёт в неё, когда она появится.</translation>
    </message>
    <message>
      <source>Your fewest moves yet</source>
      <translation>Ваш рекорд по числу ходов</translation>
    </message>
    <message>
      <source>Your first rating: {rating}</source>
      <translation>Ваш первый рейтинг: {rating}</translation>
    </message>
    <message>
      <source>Your first win at this level: {level}</source>
      <translation>Ваша первая победа на уровне «{level}»</translation>
    </message>
    <message>
      <source>Your first win in {game}</source>
      <translation>Ваша первая победа в игре «{game}»</translation>
    </message>
    <message>
      <source>Your game is saved.</source>
      <translation>Ваша партия сохранена.</translation>
    </message>
    <message>
      <source>Your games are now kept in {folder}</source>
      <translation>Теперь ваши партии хранятся в папке {folder}</translation>
    </message>
    <message>
      <source>Your latest changes could not be saved.</source>
      <translation>Последние изменения не удалось сохранить.</translation>
    </message>
    <message>
      <source>Your latest win at a first attempt took the fewest moves known.</source>
      <translation>Ваша последняя победа с первой попытки не длиннее лучшего известного решения.</translation>
    </message>
    <message numerus="yes">
      <source>Your latest win at a first attempt was %n move(s) over the fewest known.</source>
      <translation>
        <numerusform>Ваша последняя победа с первой попытки на %n ход длиннее лучшего известного решения.</numerusform>
        <numerusform>Ваша последняя победа с первой попытки на %n хода длиннее лучшего известного решения.</numerusform>
        <numerusform>Ваша последняя победа с первой попытки на %n ходов длиннее лучшего известного решения.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your losing moves</source>
      <translation>Ваши проигрывающие ходы</translation>
    </message>
    <message>
      <source>Your mistakes</source>
      <translation>Ваши ошибки</translation>
    </message>
    <message>
      <source>Your other game waits as you left it.</source>
      <translation>Другая ваша партия ждёт вас без изменений.</translation>
    </message>
    <message>
      <source>Your own puzzle</source>
      <translation>Задача из вашей партии</translation>
    </message>
    <message>
      <source>Your own puzzles</source>
      <translation>Задачи из ваших партий</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>Ваша картинка</translation>
    </message>
    <message>
      <source>Your picture…</source>
      <translation>Ваша картинка…</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>Ваш рейтинг</translation>
    </message>
    <message>
      <source>Your rating rises as you solve puzzles. Baker picks them to suit it.</source>
      <translation>Решайте задачи, и рейтинг будет расти. Baker подбирает их по рейтингу.</translation>
    </message>
    <message>
      <source>Your rating, puzzle by puzzle</source>
      <translation>Ваш рейтинг от задачи к задаче</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Ваш рейтинг: {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>Ваш рейтинг: {rating} ({change})</translation>
    </message>
    <message>
      <source>Your record of puzzles</source>
      <translation>Ваша история задач</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>Ваши результаты</translation>
    </message>
    <message>
      <source>Your saved game ({game})</source>
      <translation>Ваша сохранённая партия ({game})</translation>
    </message>
    <message>
      <source>Your settings</source>
      <translation>Ваши настройки</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>Ваша очередь</translation>
    </message>
    <message>
      <source>a check</source>
      <translation>проверка</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <comment>the pattern of a date, in Qt's letters: 5 Jan 2026</comment>
      <translation>d MMM yyyy 'г'.</translation>
    </message>
    <message>
      <source>going back</source>
      <translation>откат</translation>
    </message>
    <message>
      <source>good find</source>
      <translation>находка</translation>
    </message>
    <message>
      <source>hints</source>
      <translation>подсказки</translation>
    </message>
    <message>
      <source>loses</source>
      <translation>проигрыш</translation>
    </message>
    <message>
      <source>loses the game</source>
      <translation>ведёт к проигрышу</translation>
    </message>
    <message>
      <source>of {fewest}</source>
      <comment>follows the count of moves: 6 of 12</comment>
      <translation>из {fewest}</translation>
    </message>
    <message>
      <source>of ~{fewest}</source>
      <comment>the same, while 12 is only the best known</comment>
      <translation>из ~{fewest}</translation>
    </message>
    <message>
      <source>solution</source>
      <translation>решение</translation>
    </message>
    <message>
      <source>study</source>
      <translation>разбор</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>предложен</translation>
    </message>
    <message numerus="yes">
      <source>the win is %n move(s) longer</source>
      <translation>
        <numerusform>решение длиннее на %n ход</numerusform>
        <numerusform>решение длиннее на %n хода</numerusform>
        <numerusform>решение длиннее на %n ходов</numerusform>
      </translation>
    </message>
    <message>
      <source>tried in Study</source>
      <translation>проба в разборе</translation>
    </message>
    <message>
      <source>undone</source>
      <translation>отменён</translation>
    </message>
    <message>
      <source>{card} home</source>
      <translation>{card} в дом</translation>
    </message>
    <message>
      <source>{card} onto {host}</source>
      <translation>{card} на {host:acc}</translation>
    </message>
    <message>
      <source>{card} to a cell</source>
      <translation>{card} в ячейку</translation>
    </message>
    <message>
      <source>{card} to an empty column</source>
      <translation>{card} в пустой столбец</translation>
    </message>
    <message>
      <source>{card} to an empty row</source>
      <translation>{card} в пустой ряд</translation>
    </message>
    <message>
      <source>{card}, missing</source>
      <translation>{card}, не хватает</translation>
    </message>
    <message>
      <source>{card}, on the table twice: {pile}</source>
      <translation>{card}, на столе дважды: {pile}</translation>
    </message>
    <message>
      <source>{card}, placed</source>
      <translation>{card}, на столе</translation>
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
      <translation>{fault} Вы играете встроенными картами Baker.</translation>
    </message>
    <message>
      <source>{fault}. It would fit {games}</source>
      <translation>{fault}. Позиция подошла бы для: {games}</translation>
    </message>
    <message>
      <source>{fault}. {other}</source>
      <translation>{fault}. {other}</translation>
    </message>
    <message>
      <source>{file}: could not be read. Baker will try again.</source>
      <translation>{file}: файл не удалось прочесть. Baker попробует ещё раз.</translation>
    </message>
    <message>
      <source>{file}: damaged. It is kept aside, and any readable part is back.</source>
      <translation>{file}: файл повреждён. Он отложен, а всё, что удалось прочесть, восстановлено.</translation>
    </message>
    <message>
      <source>{file}: damaged. Its last good copy is back.</source>
      <translation>{file}: файл повреждён. Восстановлена последняя исправная копия.</translation>
    </message>
    <message>
      <source>{file}: from a newer Baker. It is left as it is.</source>
      <translation>{file}: файл из более новой версии Baker. Он оставлен как есть.</translation>
    </message>
    <message>
      <source>{game} #{deal}</source>
      <translation>{game} №{deal}</translation>
    </message>
    <message>
      <source>{game} #{deal}, daily deal</source>
      <translation>{game} №{deal}, расклад дня</translation>
    </message>
    <message>
      <source>{game} ({id})</source>
      <translation>{game} ({id})</translation>
    </message>
    <message>
      <source>{game} can have from {least} to {most} cells</source>
      <translation>В игре «{game}» ячеек может быть от {least} до {most}</translation>
    </message>
    <message>
      <source>{game} has no puzzle '{word}'. It may come from a newer version of Baker</source>
      <translation>В игре «{game}» нет задачи «{word}». Возможно, она из более новой версии Baker</translation>
    </message>
    <message>
      <source>{game} has none of its own, and this game is the most like it.</source>
      <translation>У игры «{game}» своего курса нет, а эта похожа на неё больше всех.</translation>
    </message>
    <message>
      <source>{game} has {columns} columns, but this board has {count}</source>
      <translation>Столбцов в игре «{game}»: {columns}, а в этой позиции: {count}</translation>
    </message>
    <message numerus="yes">
      <source>{game} starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>В начале игры «{game}» в доме лежит %n туз.</numerusform>
        <numerusform>В начале игры «{game}» в доме лежат %n туза.</numerusform>
        <numerusform>В начале игры «{game}» в доме лежат %n тузов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{game}, %n cell(s)</source>
      <translation>
        <numerusform>{game}, %n ячейка</numerusform>
        <numerusform>{game}, %n ячейки</numerusform>
        <numerusform>{game}, %n ячеек</numerusform>
      </translation>
    </message>
    <message>
      <source>{game}, Kings only</source>
      <translation>{game}, только короли</translation>
    </message>
    <message>
      <source>{game}, any card fills</source>
      <translation>{game}, любая карта в пустой столбец</translation>
    </message>
    <message>
      <source>{game}, columns stay empty</source>
      <translation>{game}, пустые столбцы закрыты</translation>
    </message>
    <message>
      <source>{game}, custom board</source>
      <translation>{game}, своя позиция</translation>
    </message>
    <message>
      <source>{game}, daily deal of {date}</source>
      <translation>{game}, расклад дня за {date}</translation>
    </message>
    <message>
      <source>{game}, house rules</source>
      <translation>{game}, свои правила</translation>
    </message>
    <message>
      <source>{game}, no cells</source>
      <translation>{game}, без ячеек</translation>
    </message>
    <message>
      <source>{game}, puzzle</source>
      <translation>{game}, задача</translation>
    </message>
    <message>
      <source>{game}, rows stay empty</source>
      <translation>{game}, пустые ряды закрыты</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <source>{move}. Then home: {cards}</source>
      <translation>{move}. Затем в дом: {cards}</translation>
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
      <translation>Не удаётся открыть {name}.</translation>
    </message>
    <message>
      <source>{name} cannot be saved.</source>
      <translation>Не удаётся сохранить {name}.</translation>
    </message>
    <message>
      <source>{name} could not be written.</source>
      <translation>Не удалось записать {name}.</translation>
    </message>
    <message>
      <source>{name} is damaged, so Baker cannot show it.</source>
      <translation>Файл {name} повреждён, и Baker не может его показать.</translation>
    </message>
    <message>
      <source>{name} is not a JPEG or PNG picture.</source>
      <translation>{name} — не картинка JPEG или PNG.</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may have up to {most} megapixels.</source>
      <translation>Файл {name} слишком велик. В картинке может быть до {most} Мп.</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may take up to {most} MB.</source>
      <translation>Файл {name} слишком велик. Картинка может занимать до {most} МБ.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} из {count}</translation>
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
      <translation>{pile}, после {card:gen}</translation>
    </message>
    <message>
      <source>{pile}, before the {card}</source>
      <translation>{pile}, перед {card:ins}</translation>
    </message>
    <message>
      <source>{pile}, card {number}</source>
      <translation>{pile}, карта {number}</translation>
    </message>
    <message>
      <source>{pile}, closed</source>
      <translation>{pile}, закрыт</translation>
    </message>
    <message>
      <source>{pile}, covered by {count}</source>
      <translation>{pile}, карт сверху: {count}</translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <translation>{pile}, пусто</translation>
    </message>
    <message>
      <source>{pile}, takes a King</source>
      <translation>{pile}, принимает короля</translation>
    </message>
    <message numerus="yes">
      <source>{stars} of %n star(s)</source>
      <translation>
        <numerusform>{stars} из %n звезды</numerusform>
        <numerusform>{stars} из %n звёзд</numerusform>
        <numerusform>{stars} из %n звёзд</numerusform>
      </translation>
    </message>
    <message>
      <source>“{name}” is not a deck of cards for KPatience.</source>
      <translation>«{name}» — не колода карт для KPatience.</translation>
    </message>
  </context>
</TS>
