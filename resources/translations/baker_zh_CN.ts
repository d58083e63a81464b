<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Baker</name>
    <message>
      <source>#{deal}</source>
      <translation>#{deal}</translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) can move at once</source>
      <translation>
        <numerusform>一次可移动 %n 张牌</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more game(s) under way</source>
      <translation>
        <numerusform>还有 %n 局进行中</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more warm-up(s), and you have a rating.</source>
      <translation>
        <numerusform>再做 %n 道热身题，你就有等级分了。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s)</source>
      <translation>
        <numerusform>%n 步</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) in {time}</source>
      <translation>
        <numerusform>%n 步，用时 {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s) left</source>
      <translation>
        <numerusform>还剩 %n 步</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the best known is {fewest}</source>
      <translation>
        <numerusform>已走 %n 步，已知最佳是 {fewest} 步</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), and the fewest is {fewest}</source>
      <translation>
        <numerusform>已走 %n 步，最少步数是 {fewest}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n move(s), counting those home, in {time}</source>
      <translation>
        <numerusform>%n 步（含归位），用时 {time}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) where you went wrong</source>
      <translation>
        <numerusform>%n 个你走错过的局面</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) that you missed</source>
      <translation>
        <numerusform>%n 道做错的谜题</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) to retry</source>
      <translation>
        <numerusform>%n 道错题待练</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n 颗星</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), with help</source>
      <translation>
        <numerusform>%n 颗星，用过辅助</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s), {unaided} without help</source>
      <translation>
        <numerusform>%n 颗星，其中 {unaided} 颗未用辅助</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row</source>
      <translation>
        <numerusform>%n 连胜</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s) in a row: your longest streak</source>
      <translation>
        <numerusform>%n 连胜：你的最长纪录</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About Baker</source>
      <translation>关于 Baker(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Back to That Game</source>
      <translation>返回那一局(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Cards and Table</source>
      <translation>纸牌与牌桌(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Cells</source>
      <translation>暂存格(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Check: Can It Still Be Won?</source>
      <translation>检查：是否仍然有解？(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Choose a Game</source>
      <translation>选择游戏(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Double-tap sends a card home</source>
      <translation>双击让牌归位(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>导出(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>全屏(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>游戏(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <comment>a menu</comment>
      <translation>游戏(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Give Up</source>
      <translation>放弃(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>提示(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Keep</source>
      <translation>保留(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Keep Playing</source>
      <translation>继续玩(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Larger Text</source>
      <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>学习(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Make It {card}</source>
      <translation>改为 {card}(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <comment>a setting</comment>
      <translation>静音(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;New Deal</source>
      <translation>新牌局(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Next Column</source>
      <translation>下一列(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Next Row</source>
      <translation>下一排(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Not Now</source>
      <translation>暂不(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Nudge: Which Card to Aim For</source>
      <translation>点拨：该挖哪张牌(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Number</source>
      <translation>编号(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open a File…</source>
      <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Paste Board, Moves or Link</source>
      <translation>粘贴局面、走法或链接(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>开始(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <comment>a page of settings</comment>
      <translation>玩法(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>进步(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Quit Anyway</source>
      <translation>仍然退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>恢复(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Reset</source>
      <translation>重置(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Reset…</source>
      <translation>重置(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>重开(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Share…</source>
      <translation>分享(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Show Baker in</source>
      <translation>界面语言(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Show Solution</source>
      <translation>演示解法(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Show the Hint</source>
      <translation>显示提示(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Stay</source>
      <translation>留下(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Study</source>
      <translation>复盘(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Study This Game</source>
      <translation>复盘本局(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Take It Off</source>
      <translation>拿掉(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Tap a card to move it</source>
      <translation>点一下即移牌(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Tour</source>
      <translation>闯关(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Undo Reset</source>
      <translation>撤销重置(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Volume</source>
      <translation>音量(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Winnable deals only</source>
      <translation>只发有解的牌局(&amp;W)</translation>
    </message>
    <message>
      <source>'{word}' in '{remark}' may be a move. Put moves on a line of their own, or start the remark with #</source>
      <translation>“{remark}”中的“{word}”可能是走法。请把走法单独写成一行，或在备注开头加 #</translation>
    </message>
    <message>
      <source>'{word}' is not a card</source>
      <translation>“{word}”不是一张牌</translation>
    </message>
    <message>
      <source>'{word}' is not a deal number. Deals run from 1 to {last}</source>
      <translation>“{word}”不是牌局编号。编号范围是 1 到 {last}</translation>
    </message>
    <message>
      <source>'{word}' is not a link such as baker://freecell?deal=617</source>
      <translation>“{word}”不是 baker://freecell?deal=617 这样的链接</translation>
    </message>
    <message>
      <source>'{word}' is not a move such as 7H&gt;8S</source>
      <translation>“{word}”不是 7H&gt;8S 这样的走法</translation>
    </message>
    <message>
      <source>'{word}' is not a number of cells</source>
      <translation>“{word}”不是暂存格的数量</translation>
    </message>
    <message>
      <source>'{word}' is not a rule for empty columns. The rules are {fills}</source>
      <translation>“{word}”不是空列规则。可用的规则有：{fills}</translation>
    </message>
    <message numerus="yes">
      <source>+%n move(s)</source>
      <translation>
        <numerusform>+%n 步</numerusform>
      </translation>
    </message>
    <message>
      <source>10 of {suit}</source>
      <translation>{suit}10</translation>
    </message>
    <message>
      <source>2 of {suit}</source>
      <translation>{suit}2</translation>
    </message>
    <message>
      <source>3 of {suit}</source>
      <translation>{suit}3</translation>
    </message>
    <message>
      <source>4 of {suit}</source>
      <translation>{suit}4</translation>
    </message>
    <message>
      <source>5 of {suit}</source>
      <translation>{suit}5</translation>
    </message>
    <message>
      <source>6 of {suit}</source>
      <translation>{suit}6</translation>
    </message>
    <message>
      <source>7 of {suit}</source>
      <translation>{suit}7</translation>
    </message>
    <message>
      <source>8 of {suit}</source>
      <translation>{suit}8</translation>
    </message>
    <message>
      <source>9 of {suit}</source>
      <translation>{suit}9</translation>
    </message>
    <message>
      <source>A board in JSON must be well formed, and have lists of cards under 'tableau piles'</source>
      <translation>JSON 局面必须格式正确，并在“tableau piles”下列出各列的牌</translation>
    </message>
    <message>
      <source>A card can lie on only one other. Find that one before you use a cell.</source>
      <translation>每张牌只能接在唯一的一张牌上。用暂存格之前，先找到那张牌。</translation>
    </message>
    <message>
      <source>A card goes home by itself as soon as it can, since nothing can need it then.</source>
      <translation>牌一旦能归位就会自动归位，因为那时已没有牌需要它。</translation>
    </message>
    <message>
      <source>A card goes on any card one higher, whatever its colour.</source>
      <translation>牌可以接在任何点数大 1 的牌上，不论颜色。</translation>
    </message>
    <message>
      <source>A card goes on any card one higher. An emptied column stays closed.</source>
      <translation>牌可接在任何点数大 1 的牌上。列清空后不能再用。</translation>
    </message>
    <message>
      <source>A card goes on any uncovered card that is one higher: the {card} on any 8.</source>
      <translation>牌可以接在任何点数大 1 且露出的牌上：{card} 可以接在任何一张 8 上。</translation>
    </message>
    <message>
      <source>A card goes on one a rank higher and of the other colour: the {card} on an 8 of Clubs or Spades.</source>
      <translation>牌可以接在颜色不同且点数大 1 的牌上：{card} 可以接在梅花 8 或黑桃 8 上。</translation>
    </message>
    <message>
      <source>A card goes on one higher, of the other colour.</source>
      <translation>牌要接在颜色不同且点数大 1 的牌上。</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit.</source>
      <translation>牌只能接在同花色且点数大 1 的牌上。</translation>
    </message>
    <message>
      <source>A card goes only on the next higher card of its own suit: the {card} on the {host}.</source>
      <translation>牌只能接在同花色且点数大 1 的牌上：{card} 接在 {host} 上。</translation>
    </message>
    <message>
      <source>A card that is home never comes back, so that choice can decide a game.</source>
      <translation>归位的牌不能再拿回来，所以这个选择可能决定胜负。</translation>
    </message>
    <message>
      <source>A card that is home stays there</source>
      <translation>已归位的牌不能再取回</translation>
    </message>
    <message>
      <source>A card that lies on a lower one of its suit must move before that suit can finish.</source>
      <translation>一张牌若压着同花色更小的牌，必须先移开，这种花色才能收完。</translation>
    </message>
    <message>
      <source>A cell holds only one card</source>
      <translation>一个暂存格只能放一张牌</translation>
    </message>
    <message>
      <source>A cell is a place to park any one card.</source>
      <translation>暂存格可以临时存放任意一张牌。</translation>
    </message>
    <message>
      <source>A cell is only lent. When its card fits on a column, you can have the cell back.</source>
      <translation>暂存格只是借用。等里面的牌能接到某一列上，就可以把它腾出来。</translation>
    </message>
    <message>
      <source>A chart begins with your next win of a deal at the first attempt.</source>
      <translation>下次首次尝试就赢下牌局时，图表便会开始记录。</translation>
    </message>
    <message>
      <source>A close relative of Baker's Game, named for its eight cells.</source>
      <translation>英文名 Eight Off，是贝克接龙的近亲，因有八个暂存格而得名。</translation>
    </message>
    <message>
      <source>A column that is emptied can never be filled again.</source>
      <translation>列一旦清空，就不能再放牌。</translation>
    </message>
    <message>
      <source>A custom board does not count in the statistics.</source>
      <translation>自定义局面不计入统计。</translation>
    </message>
    <message numerus="yes">
      <source>A daily streak of %n day(s)</source>
      <translation>
        <numerusform>每日连胜 %n 天</numerusform>
      </translation>
    </message>
    <message>
      <source>A few minutes, on the table</source>
      <translation>只需几分钟，边玩边学</translation>
    </message>
    <message>
      <source>A game counts from your first move. Giving it up for another deal is a loss, unless the deal could never be won. Restarting, switching games and quitting are free.</source>
      <translation>从你走第一步起，对局就计入统计。放弃它改玩别的牌局算作一负，除非该牌局本来就无解。重开、切换游戏和退出都不影响成绩。</translation>
    </message>
    <message>
      <source>A guess. Look at the {card}.</source>
      <translation>只是猜测。看看 {card}。</translation>
    </message>
    <message>
      <source>A guess. Try to get the {card} home.</source>
      <translation>只是猜测。试着让 {card} 归位。</translation>
    </message>
    <message>
      <source>A guess. {move}: {reason}</source>
      <translation>只是猜测。{move}：{reason}</translation>
    </message>
    <message>
      <source>A harder one</source>
      <translation>一道较难的题</translation>
    </message>
    <message>
      <source>A hint counts as help</source>
      <translation>提示算作辅助</translation>
    </message>
    <message>
      <source>A later try</source>
      <translation>非首次尝试</translation>
    </message>
    <message>
      <source>A move that only prepares</source>
      <translation>先走一步作铺垫</translation>
    </message>
    <message>
      <source>A much easier one</source>
      <translation>一道容易得多的题</translation>
    </message>
    <message>
      <source>A much harder one</source>
      <translation>一道难得多的题</translation>
    </message>
    <message>
      <source>A new best time</source>
      <translation>最快用时新纪录</translation>
    </message>
    <message>
      <source>A new language takes effect when Baker next starts.</source>
      <translation>新语言将在下次启动 Baker 时生效。</translation>
    </message>
    <message>
      <source>A new rating takes big steps, until Baker knows you better.</source>
      <translation>等级分起初变动较大，等 Baker 更了解你后就会稳定。</translation>
    </message>
    <message>
      <source>A past day can be played, but it does not mend the streak.</source>
      <translation>过去的牌局可以补玩，但不能续上连胜。</translation>
    </message>
    <message>
      <source>A past day's deal does not mend the streak.</source>
      <translation>补玩过去的牌局不能续上连胜。</translation>
    </message>
    <message>
      <source>A past game</source>
      <translation>一局历史对局</translation>
    </message>
    <message>
      <source>A perfect game!</source>
      <translation>完美对局！</translation>
    </message>
    <message>
      <source>A picture's bright parts are dimmed, so that the cards and words stand out.</source>
      <translation>图片的明亮部分会调暗，让牌和文字更醒目。</translation>
    </message>
    <message>
      <source>A position from a real deal, and a goal to reach. Any way that reaches it passes.</source>
      <translation>一个来自真实牌局的局面，一个要达成的目标。只要达成，怎么走都算对。</translation>
    </message>
    <message>
      <source>A puzzle that you miss waits here.</source>
      <translation>做错的谜题会留在这里。</translation>
    </message>
    <message>
      <source>A row that is emptied can never be filled again.</source>
      <translation>一排一旦清空，就不能再放牌。</translation>
    </message>
    <message>
      <source>A row's outer card is the one farthest from the home piles. In a narrow window the rows hang down as columns, and it is the lowest one.</source>
      <translation>一排中离基础堆最远的那张，就是最外侧的牌。窗口较窄时，各排会竖着显示，这时它在最下面。</translation>
    </message>
    <message>
      <source>A saved file</source>
      <translation>一个已保存的文件</translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), the last {unaided} without help.</source>
      <translation>
        <numerusform>已连胜 %n 天，最近 {unaided} 天未用辅助。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), with some help.</source>
      <translation>
        <numerusform>已连胜 %n 天，用过辅助。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A streak of %n day(s), without help.</source>
      <translation>
        <numerusform>已连胜 %n 天，未用辅助。</numerusform>
      </translation>
    </message>
    <message>
      <source>A stricter relative of FreeCell.</source>
      <translation>空当接龙的近亲，规则更严。</translation>
    </message>
    <message>
      <source>A traditional solitaire, named for its thirteen columns. It has no connection with Baker's Game.</source>
      <translation>传统接龙，英文名 Baker's Dozen 意为“十三”，因有十三列而得名。它与贝克接龙没有关系。</translation>
    </message>
    <message>
      <source>A traditional solitaire. The home piles are the castle, and the rows besiege it.</source>
      <translation>传统接龙。基础堆是城堡，一排排的牌将它围住。</translation>
    </message>
    <message>
      <source>A traditional variant of Baker's Dozen.</source>
      <translation>十三列接龙的传统变体。</translation>
    </message>
    <message>
      <source>A traditional variant of Beleaguered Castle.</source>
      <translation>“围城”的传统变体。</translation>
    </message>
    <message>
      <source>A variant of Baker's Dozen. Books and programs differ on its rules.</source>
      <translation>英文名 Spanish Patience，是十三列接龙的变体。各种书籍和程序的规则不尽相同。</translation>
    </message>
    <message>
      <source>A variant that lies between Baker's Dozen and Spanish Patience.</source>
      <translation>英文名 Portuguese Solitaire，是介于十三列接龙和西班牙接龙之间的变体。</translation>
    </message>
    <message>
      <source>A win counts as helped after a hint or a nudge, going back to a winnable position, the solution, Study, or being told that it is lost. Help stays with the deal, however often you play it. Undo is free.</source>
      <translation>用过提示或点拨、回溯到有解的局面、看过解法、复盘过，或被告知已无解之后，获胜都算辅助获胜。辅助记录跟随牌局，再玩多少次都不会消除。撤销不算辅助。</translation>
    </message>
    <message numerus="yes">
      <source>A win in %n move(s) earns the third star.</source>
      <translation>
        <numerusform>用 %n 步获胜可得第三颗星。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A win in at most %n move(s) earns the second star.</source>
      <translation>
        <numerusform>在 %n 步内获胜可得第二颗星。</numerusform>
      </translation>
    </message>
    <message>
      <source>A win of this deal will still count. It will be marked as helped, and set no record. Undo is always free. Baker says this only once.</source>
      <translation>赢下这个牌局仍然算数，但会标为辅助获胜，也不计入纪录。撤销始终不算辅助。Baker 只提醒这一次。</translation>
    </message>
    <message>
      <source>A&amp;nimation</source>
      <translation>动画(&amp;N)</translation>
    </message>
    <message>
      <source>About {share} of the deals can be won.</source>
      <translation>约 {share} 的牌局有解。</translation>
    </message>
    <message>
      <source>Above your rating</source>
      <translation>高于你的等级分</translation>
    </message>
    <message>
      <source>Ace of {suit}</source>
      <translation>{suit}A</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once all four cards one rank lower are home, since nothing can need it then.</source>
      <translation>A 和 2 会自动归位。其他牌要等点数小 1 的四张牌都归位后才自动归位，因为那时已没有牌需要它。</translation>
    </message>
    <message>
      <source>Aces and 2s go home by themselves. Any other card does once both cards one rank lower and of the other colour are home, since nothing can need it then.</source>
      <translation>A 和 2 会自动归位。其他牌要等颜色不同且点数小 1 的两张牌都归位后才自动归位，因为那时已没有牌需要它。</translation>
    </message>
    <message>
      <source>After move {number}, {move}</source>
      <translation>第 {number} 步“{move}”之后</translation>
    </message>
    <message>
      <source>After sending the {card} home</source>
      <translation>让 {card} 归位之后</translation>
    </message>
    <message>
      <source>After the suggested move, {move}</source>
      <translation>走完建议的“{move}”之后</translation>
    </message>
    <message>
      <source>After trying to send the {card} home</source>
      <translation>试着让 {card} 归位之后</translation>
    </message>
    <message>
      <source>After trying {move} as move {number}</source>
      <translation>第 {number} 步试走“{move}”之后</translation>
    </message>
    <message>
      <source>After {move}, the game cannot be won.</source>
      <translation>走了“{move}”之后，本局无解。</translation>
    </message>
    <message>
      <source>After {move}, the puzzle cannot be solved.</source>
      <translation>走了“{move}”之后，这道题就解不开了。</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>所有游戏</translation>
    </message>
    <message>
      <source>Also there twice: {cards}</source>
      <translation>同样重复的还有：{cards}</translation>
    </message>
    <message>
      <source>An &amp;empty column takes</source>
      <translation>空列可放的牌(&amp;E)</translation>
    </message>
    <message>
      <source>An easier deal: {level}</source>
      <translation>换个容易些的牌局：{level}</translation>
    </message>
    <message>
      <source>An easier one</source>
      <translation>一道较容易的题</translation>
    </message>
    <message>
      <source>An empty column</source>
      <translation>空列</translation>
    </message>
    <message>
      <source>An empty column cannot be filled</source>
      <translation>空列不能再放牌</translation>
    </message>
    <message>
      <source>An empty column is worth more than a cell: it takes any card, or several in order.</source>
      <translation>空列比暂存格更宝贵：它能放任何一张牌，也能放按顺序叠好的几张牌。</translation>
    </message>
    <message>
      <source>An empty column takes any card, not only a King. While it stays empty, your runs can be twice as long. Put the {card} there to free the {nine}.</source>
      <translation>空列可以放任何牌，不只是 K。只要它空着，能移动的连牌就长一倍。把 {card} 放进去，露出 {nine}。</translation>
    </message>
    <message>
      <source>An empty row cannot be filled</source>
      <translation>空排不能再放牌</translation>
    </message>
    <message numerus="yes">
      <source>An example and %n puzzle(s)</source>
      <translation>
        <numerusform>一个示例和 %n 道谜题</numerusform>
      </translation>
    </message>
    <message>
      <source>Another Baker is open, and does not answer.</source>
      <translation>另一个 Baker 已打开，但没有响应。</translation>
    </message>
    <message>
      <source>Another game</source>
      <translation>其他游戏</translation>
    </message>
    <message>
      <source>Another puzzle</source>
      <translation>再做一题</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>Any card</source>
      <translation>任何牌</translation>
    </message>
    <message>
      <source>Any card can start an empty column.</source>
      <translation>任何牌都能放入空列。</translation>
    </message>
    <message>
      <source>Any card can start an empty row.</source>
      <translation>任何牌都能放入空排。</translation>
    </message>
    <message>
      <source>Any position</source>
      <translation>任意局面</translation>
    </message>
    <message>
      <source>Any win earns a star. One and a half times the fewest moves earns two, and the proved fewest three. Stars won with help are hollow. Three without help are a perfect game.</source>
      <translation>只要获胜就得一颗星。不超过最少步数的一倍半得两颗，达到已证明的最少步数得三颗。辅助获胜得到的是空心星。未用辅助得三颗星，就是完美对局。</translation>
    </message>
    <message>
      <source>Art Cabral wrote it for the Macintosh. The towers are its cells.</source>
      <translation>英文名 Seahaven Towers，由 Art Cabral 为 Macintosh 编写。“塔”就是它的暂存格。</translation>
    </message>
    <message>
      <source>As in Klondike, a card goes on one that is a rank higher and of the other colour. Put the {card} on the {host}.</source>
      <translation>和经典纸牌（Klondike）一样，牌要接在颜色不同且点数大 1 的牌上。把 {card} 放到 {host} 上。</translation>
    </message>
    <message>
      <source>As text, each by its card.</source>
      <translation>文本形式，每步以牌名记录。</translation>
    </message>
    <message>
      <source>At the start</source>
      <translation>开局时</translation>
    </message>
    <message>
      <source>At the table, the M key turns the sound off and on.</source>
      <translation>在牌桌上，按 M 键可以关闭或开启声音。</translation>
    </message>
    <message>
      <source>Automatic moves</source>
      <translation>自动移牌</translation>
    </message>
    <message>
      <source>Average time</source>
      <translation>平均用时</translation>
    </message>
    <message>
      <source>Back</source>
      <comment>of a card</comment>
      <translation>牌背</translation>
    </message>
    <message>
      <source>Back at move {number}. From here the game can be won</source>
      <translation>已回溯到第 {number} 步。从这里起本局有解</translation>
    </message>
    <message>
      <source>Back at the start. Redo brings your moves back</source>
      <translation>已回到开局。点“恢复”可找回你的走法</translation>
    </message>
    <message>
      <source>Back from home: {cards}</source>
      <translation>已从基础堆收回：{cards}</translation>
    </message>
    <message>
      <source>Back to game</source>
      <translation>返回对局</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>返回牌桌</translation>
    </message>
    <message>
      <source>Back to your game</source>
      <translation>返回你的对局</translation>
    </message>
    <message>
      <source>Baker cannot keep a copy of your picture: {cause}</source>
      <translation>Baker 无法保存你的图片副本：{cause}</translation>
    </message>
    <message>
      <source>Baker cannot keep your games in {folder}</source>
      <translation>Baker 无法把你的对局保存到 {folder}</translation>
    </message>
    <message>
      <source>Baker cannot read which data folder you chose. Choose it again in Settings.</source>
      <translation>Baker 无法读取你所选的数据文件夹设置。请在设置中重新选择。</translation>
    </message>
    <message>
      <source>Baker cannot read {name}: {cause}</source>
      <translation>Baker 无法读取 {name}：{cause}</translation>
    </message>
    <message>
      <source>Baker cannot remove its copy of your picture: {cause}</source>
      <translation>Baker 无法删除你的图片副本：{cause}</translation>
    </message>
    <message>
      <source>Baker cannot save just now ({reason}). Play on: saving resumes when it can.</source>
      <translation>Baker 暂时无法保存（{reason}）。可以接着玩，一旦可行就会继续保存。</translation>
    </message>
    <message>
      <source>Baker could not find a useful move here</source>
      <translation>Baker 在这里没找到有用的走法</translation>
    </message>
    <message>
      <source>Baker could not make a puzzle of that mistake.</source>
      <translation>Baker 没能用这个失误出一道谜题。</translation>
    </message>
    <message>
      <source>Baker could not work out whether this can be won</source>
      <translation>Baker 未能算出是否有解</translation>
    </message>
    <message>
      <source>Baker looks for {folder} each time it starts. Settings can choose another folder.</source>
      <translation>Baker 每次启动都会查找 {folder}。可在设置中选择其他文件夹。</translation>
    </message>
    <message>
      <source>Baker played this one, so it does not count as your win.</source>
      <translation>这一局是 Baker 走的，所以不算你获胜。</translation>
    </message>
    <message>
      <source>Baker plays the game to its end, and that will not count as your win.</source>
      <translation>Baker 会把本局走完，这不算你获胜。</translation>
    </message>
    <message>
      <source>Baker ran into an unexpected error.</source>
      <translation>Baker 遇到了意外错误。</translation>
    </message>
    <message>
      <source>Baker uses no network. Save the file first, and then drop it here.</source>
      <translation>Baker 不联网。请先保存文件，再把它拖到这里。</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>十三列接龙</translation>
    </message>
    <message>
      <source>Baker's Dozen made easier: any card fills an empty column.</source>
      <translation>十三列接龙的简易版：任何牌都能放入空列。</translation>
    </message>
    <message>
      <source>Baker's Dozen made harder: ten longer columns, and two Aces already home.</source>
      <translation>十三列接龙的加难版：十列，每列更长，两张 A 已归位。</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>贝克接龙</translation>
    </message>
    <message>
      <source>Baker's copy of your picture is missing or damaged. You can choose the picture again under View, Cards and Table.</source>
      <translation>Baker 保存的图片副本已丢失或损坏。你可以在“视图”菜单的“纸牌与牌桌”中重新选择图片。</translation>
    </message>
    <message>
      <source>Banknote</source>
      <translation>钞票纹</translation>
    </message>
    <message>
      <source>Before move {number}</source>
      <translation>第 {number} 步之前</translation>
    </message>
    <message>
      <source>Before sending the {card} home</source>
      <translation>让 {card} 归位之前</translation>
    </message>
    <message>
      <source>Before you move, see where each of those cards could go.</source>
      <translation>动手之前，先看看这些牌各自能去哪里。</translation>
    </message>
    <message>
      <source>Before you send a card home, ask whether a lower card still needs to lie on it.</source>
      <translation>让一张牌归位之前，先想想是否还有更小的牌要接在它上面。</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>围城</translation>
    </message>
    <message>
      <source>Beleaguered Castle made easier: cards that fit go home during the deal.</source>
      <translation>“围城”的简易版：发牌时能归位的牌直接归位。</translation>
    </message>
    <message>
      <source>Beleaguered Castle made harder: the Aces must be dug out too.</source>
      <translation>“围城”的加难版：连 A 也得自己挖出来。</translation>
    </message>
    <message>
      <source>Below your rating</source>
      <translation>低于你的等级分</translation>
    </message>
    <message>
      <source>Best known</source>
      <translation>已知最佳</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>最长连胜</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>最快用时</translation>
    </message>
    <message numerus="yes">
      <source>Better at move {number}: send %n card(s) home, then {move}. {reason}</source>
      <translation>
        <numerusform>第 {number} 步更好的走法：先让 %n 张牌归位，再走“{move}”。{reason}</numerusform>
      </translation>
    </message>
    <message>
      <source>Better at move {number}: send every card home.</source>
      <translation>第 {number} 步更好的走法：让所有牌归位。</translation>
    </message>
    <message>
      <source>Better at move {number}: {card} home, then {move}. {reason}</source>
      <translation>第 {number} 步更好的走法：先让 {card} 归位，再走“{move}”。{reason}</translation>
    </message>
    <message>
      <source>Better at move {number}: {move}. {reason}</source>
      <translation>第 {number} 步更好的走法：{move}。{reason}</translation>
    </message>
    <message>
      <source>Bold</source>
      <translation>醒目</translation>
    </message>
    <message>
      <source>Bookmark</source>
      <translation>收藏</translation>
    </message>
    <message>
      <source>Bookmarked</source>
      <translation>已收藏</translation>
    </message>
    <message>
      <source>Bring a card back from a cell</source>
      <translation>把牌移出暂存格</translation>
    </message>
    <message>
      <source>Bring all 52 cards home: each home pile takes one suit, in order from Ace to King. A card that is home stays there.</source>
      <translation>让 52 张牌全部归位：每个基础堆收一种花色，从 A 到 K 依次叠放。归位的牌不能再拿回来。</translation>
    </message>
    <message>
      <source>By level</source>
      <translation>按难度</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
      <source>Calendar</source>
      <translation>日历</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <translation>纸牌与牌桌</translation>
    </message>
    <message>
      <source>Cards and Table (V) has other decks, backs and tables, and a left-handed layout.</source>
      <translation>“纸牌与牌桌”（V）里有其他牌组、牌背和牌桌，还有左手布局。</translation>
    </message>
    <message>
      <source>Cards in order, called a run, move as one. Each free cell lets one more card come along.</source>
      <translation>按顺序叠放的牌叫连牌，可以整串移动。每多一个空暂存格，就能多带一张牌。</translation>
    </message>
    <message>
      <source>Cards that lie on one another in order are a run, and move together. A run can be one card longer than the number of free cells.</source>
      <translation>按顺序叠在一起的牌叫连牌，可以一起移动。一次最多能移的张数是空暂存格数加 1。</translation>
    </message>
    <message>
      <source>Cell {number}</source>
      <translation>暂存格 {number}</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>暂存格</translation>
    </message>
    <message>
      <source>Challenge {pips}</source>
      <comment>diamonds follow, from one to four</comment>
      <translation>挑战度 {pips}</translation>
    </message>
    <message>
      <source>Challenge: {step} of {steps}</source>
      <translation>挑战度：{step} 级（共 {steps} 级）</translation>
    </message>
    <message>
      <source>Check column {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>请检查第 {number} 列：本游戏的任何牌局都不会让 {card} 出现在那里。</translation>
    </message>
    <message>
      <source>Check row {number}: no deal of this game leads to the {card} lying there.</source>
      <translation>请检查第 {number} 排：本游戏的任何牌局都不会让 {card} 出现在那里。</translation>
    </message>
    <message>
      <source>Check what a move covers</source>
      <translation>看清一步会压住什么</translation>
    </message>
    <message>
      <source>Checking that the game can still be won…</source>
      <translation>正在检查本局是否仍然有解…</translation>
    </message>
    <message>
      <source>Choose &amp;Folder…</source>
      <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
      <source>Choose Undo to go on with the lesson.</source>
      <translation>请点“撤销”继续教程。</translation>
    </message>
    <message>
      <source>Choose a Folder for Your Games</source>
      <translation>选择存放对局的文件夹</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>选择图片</translation>
    </message>
    <message>
      <source>Choose another game, or how hard your deals are</source>
      <translation>换个游戏，或选择牌局的难度</translation>
    </message>
    <message>
      <source>Choose another picture…</source>
      <translation>另选图片…</translation>
    </message>
    <message>
      <source>Choose the place that hides least</source>
      <translation>选压牌最少的位置</translation>
    </message>
    <message>
      <source>Choose the right place</source>
      <translation>选对位置</translation>
    </message>
    <message>
      <source>Circles</source>
      <translation>圆环</translation>
    </message>
    <message>
      <source>Citadel</source>
      <translation>城塞</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>酒红</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>经典</translation>
    </message>
    <message>
      <source>Clear the table</source>
      <translation>清空牌桌</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Clubs</source>
      <comment>in the name of a card</comment>
      <translation>梅花</translation>
    </message>
    <message>
      <source>Co&amp;ntrols</source>
      <translation>操作(&amp;N)</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>第 {number} 列</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>操作</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>已复制</translation>
    </message>
    <message>
      <source>Copied a link to this game, with its moves</source>
      <translation>已复制本局的链接（含走法）</translation>
    </message>
    <message>
      <source>Copied the board</source>
      <translation>已复制局面</translation>
    </message>
    <message>
      <source>Copied the moves</source>
      <translation>已复制走法</translation>
    </message>
    <message>
      <source>Copied your result</source>
      <translation>已复制你的成绩</translation>
    </message>
    <message>
      <source>Copied {link}</source>
      <translation>已复制 {link}</translation>
    </message>
    <message>
      <source>Copy a link to this deal</source>
      <translation>复制这个牌局的链接</translation>
    </message>
    <message>
      <source>Copy a link to this puzzle</source>
      <translation>复制这道谜题的链接</translation>
    </message>
    <message>
      <source>Copy a link with the moves</source>
      <translation>复制含走法的链接</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>复制成绩</translation>
    </message>
    <message>
      <source>Copy the board</source>
      <translation>复制局面</translation>
    </message>
    <message>
      <source>Copy the moves</source>
      <translation>复制走法</translation>
    </message>
    <message>
      <source>Copy the moves in standard notation</source>
      <translation>以标准记法复制走法</translation>
    </message>
    <message>
      <source>Count what covers each Ace</source>
      <translation>数数每张 A 上压着几张牌</translation>
    </message>
    <message>
      <source>Course and &amp;Puzzles</source>
      <translation>课程与谜题(&amp;P)</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Daily</source>
      <comment>the daily deal</comment>
      <translation>每日</translation>
    </message>
    <message>
      <source>Daily deal</source>
      <translation>每日牌局</translation>
    </message>
    <message>
      <source>Daily streak</source>
      <translation>每日连胜</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Data folder</source>
      <translation>数据文件夹</translation>
    </message>
    <message>
      <source>Deal by Nu&amp;mber…</source>
      <translation>按编号选局(&amp;M)…</translation>
    </message>
    <message>
      <source>Deal by Number</source>
      <translation>按编号选局</translation>
    </message>
    <message>
      <source>Deal by number…</source>
      <translation>按编号选局…</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>牌局编号</translation>
    </message>
    <message>
      <source>Deal {place}</source>
      <translation>第 {place} 关</translation>
    </message>
    <message>
      <source>Deal, as dealt</source>
      <translation>新牌局，按发牌顺序</translation>
    </message>
    <message>
      <source>Deals by their stars</source>
      <translation>各星级的牌局数</translation>
    </message>
    <message>
      <source>Deals run from 1 to {last}</source>
      <translation>编号范围是 1 到 {last}</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>牌组</translation>
    </message>
    <message>
      <source>Deep blue</source>
      <translation>深蓝</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <comment>in the name of a card</comment>
      <translation>方块</translation>
    </message>
    <message>
      <source>Digs towards the {card}, to put it on the {host}.</source>
      <translation>逐步挖出 {card}，好移到 {host} 上。</translation>
    </message>
    <message>
      <source>Digs towards the {host}, to put the {card} on it.</source>
      <translation>逐步挖出 {host} 来接 {card}。</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <source>Do not hurry to empty a column</source>
      <translation>别急着清空一列</translation>
    </message>
    <message>
      <source>Double-tap a home pile, or press S, to send home every card that can go. That can lose the game, if one of them is still needed. One Undo brings them all back.</source>
      <translation>双击基础堆或按 S，可让能归位的牌全部归位。如果其中有牌还用得上，这样做可能会输。撤销一次就能把它们全部收回。</translation>
    </message>
    <message>
      <source>Drag a card. The places where it can go light up.</source>
      <translation>拖动一张牌，能放的位置会亮起。</translation>
    </message>
    <message>
      <source>During the deal, a card that can go home goes there.</source>
      <translation>发牌时，能归位的牌直接归位。</translation>
    </message>
    <message>
      <source>Each King starts beneath the other cards of its column.</source>
      <translation>开局时，每张 K 都位于所在列其他牌的底下。</translation>
    </message>
    <message>
      <source>Each cell, beside the home piles, holds one card.</source>
      <translation>基础堆旁的每个暂存格能放一张牌。</translation>
    </message>
    <message>
      <source>Each dot is a deal won at the first attempt. A hollow one had help.</source>
      <translation>每个点是一个首次尝试就赢下的牌局。空心点表示用过辅助。</translation>
    </message>
    <message>
      <source>Each empty column, other than the one you move to, doubles that length.</source>
      <translation>每有一个空列（要移入的那列除外），这个张数就加倍。</translation>
    </message>
    <message>
      <source>Each game has a tour of sixty deals, from easy to hard. Shift+T opens it.</source>
      <translation>每种游戏都可以闯关，共六十个牌局，由易到难。按 Shift+T 即可打开。</translation>
    </message>
    <message>
      <source>Each game that you finish will be here, with its stars.</source>
      <translation>你完成的每一局都会列在这里，并附上所得的星星。</translation>
    </message>
    <message>
      <source>Easier</source>
      <translation>更容易</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>简单</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>八空当</translation>
    </message>
    <message>
      <source>Empties a column.</source>
      <translation>清空一列。</translation>
    </message>
    <message>
      <source>Empties a row.</source>
      <translation>清空一排。</translation>
    </message>
    <message>
      <source>Empties its column for the {card}.</source>
      <translation>为 {card} 清空这一列。</translation>
    </message>
    <message>
      <source>Empties its row for the {card}.</source>
      <translation>为 {card} 清空这一排。</translation>
    </message>
    <message>
      <source>Empty a column</source>
      <translation>清空一列</translation>
    </message>
    <message>
      <source>Empty a column early, and try to get it back each time you use it. Columns without a King are the easiest to empty.</source>
      <translation>尽早清空一列，每次用掉后都设法再空出来。没有 K 的列最容易清空。</translation>
    </message>
    <message>
      <source>Empty column {number}</source>
      <translation>清空第 {number} 列</translation>
    </message>
    <message>
      <source>Empty row {number}</source>
      <translation>清空第 {number} 排</translation>
    </message>
    <message>
      <source>Engraved</source>
      <translation>版画</translation>
    </message>
    <message>
      <source>Enter starts the next column.</source>
      <translation>按 Enter 开始下一列。</translation>
    </message>
    <message>
      <source>Enter starts the next row.</source>
      <translation>按 Enter 开始下一排。</translation>
    </message>
    <message>
      <source>Every card can go home.</source>
      <translation>所有牌都能归位。</translation>
    </message>
    <message>
      <source>Every card is home, so there is nothing to play.</source>
      <translation>所有牌都已归位，没有可玩的了。</translation>
    </message>
    <message>
      <source>Every card is home.</source>
      <translation>所有牌都已归位。</translation>
    </message>
    <message>
      <source>Every card is in place.</source>
      <translation>所有牌都已摆好。</translation>
    </message>
    <message>
      <source>Every card is in place. Check that the game is {game}.</source>
      <translation>所有牌都已摆好。请确认游戏是“{game}”。</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. Putting the {card} on the {host} empties a column.</source>
      <translation>暂存格已满，{other} 又挡着路。把 {card} 放到 {host} 上就能清空一列。</translation>
    </message>
    <message>
      <source>Every cell is full, and the {other} is in the way. The {card} can come back onto the {host}.</source>
      <translation>暂存格已满，{other} 又挡着路。{card} 可以移出来，接到 {host} 上。</translation>
    </message>
    <message>
      <source>Every move to a cell would have lost.</source>
      <translation>无论把哪张牌移到暂存格都会输。</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>专家</translation>
    </message>
    <message>
      <source>Export Results</source>
      <translation>导出成绩</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>快</translation>
    </message>
    <message>
      <source>Few deals can be won by these rules, and none was found. This one is unchecked</source>
      <translation>按这套规则，有解的牌局很少，这次没有找到。这个牌局未经检查</translation>
    </message>
    <message>
      <source>Fewest</source>
      <translation>最少步数</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>步数纪录</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>For other solitaire programs.</source>
      <translation>供其他接龙程序使用。</translation>
    </message>
    <message>
      <source>ForeCell</source>
      <translation>ForeCell</translation>
    </message>
    <message>
      <source>Four colours</source>
      <translation>四色牌面</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Uses Qt {qt} and PySide6 under the LGPL, version 3.</source>
      <translation>采用 MIT 许可证的自由软件。依据 LGPL 第 3 版使用 Qt {qt} 和 PySide6。</translation>
    </message>
    <message>
      <source>Free the Aces and 2s early, and keep cells free. An empty column is worth more than a cell. Only eight of the first million deals cannot be won; 11982 is the first.</source>
      <translation>尽早挖出 A 和 2，并让暂存格空着。空列比暂存格更有价值。前一百万个牌局中只有八个无解，第一个是 11982。</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>空当接龙</translation>
    </message>
    <message>
      <source>Frees a cell for the {card}.</source>
      <translation>为 {card} 腾出暂存格。</translation>
    </message>
    <message>
      <source>Frees a cell.</source>
      <translation>腾出一个暂存格。</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}, once that can take it.</source>
      <translation>露出 {card}，等 {host} 能接牌时再移过去。</translation>
    </message>
    <message>
      <source>Frees the {card} to go on the {host}.</source>
      <translation>让 {card} 能移到 {host} 上。</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty column.</source>
      <translation>让 {card} 能移到空列。</translation>
    </message>
    <message>
      <source>Frees the {card} to go to an empty row.</source>
      <translation>让 {card} 能移到空排。</translation>
    </message>
    <message>
      <source>From a game of yours, just before the move that lost it</source>
      <translation>出自你的一次对局，败着之前的局面</translation>
    </message>
    <message>
      <source>From card to card within a pile</source>
      <translation>在一个牌堆中逐张移动</translation>
    </message>
    <message>
      <source>From deal #{deal}, just before the move that lost it</source>
      <translation>出自牌局 #{deal}，败着之前的局面</translation>
    </message>
    <message>
      <source>From here the game can be won. It was lost by {move}</source>
      <translation>从这里起本局有解。败着是“{move}”</translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and no fewer.</source>
      <translation>
        <numerusform>从开局算起，这个牌局可用 %n 步获胜，不能再少。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From its start, this deal can be won in %n move(s), and perhaps fewer.</source>
      <translation>
        <numerusform>从开局算起，这个牌局可用 %n 步获胜，也许还能更少。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it cannot be done in %n move(s).</source>
      <translation>
        <numerusform>从那里起，无法在 %n 步内完成。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From there it takes %n more move(s), with only {left} left.</source>
      <translation>
        <numerusform>从那里起还需要 %n 步，而只剩 {left} 步。</numerusform>
      </translation>
    </message>
    <message>
      <source>From your next new deal, the level is: {level}</source>
      <translation>从下一个新牌局起，难度为：{level}</translation>
    </message>
    <message>
      <source>G&amp;eneral</source>
      <translation>常规(&amp;E)</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>游戏</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>游戏</translation>
    </message>
    <message>
      <source>Get each suit home to its pile, from Ace to King. {rule}</source>
      <translation>让每种花色从 A 到 K 依次归位。{rule}</translation>
    </message>
    <message>
      <source>Get every card home: each suit to its own pile, from Ace up to King. All the cards are dealt, and nothing is hidden. Tap the {card}, or drag it there.</source>
      <translation>让所有牌归位：每种花色从 A 到 K 依次放入各自的基础堆。所有牌都已发出，没有暗牌。点一下 {card}，或把它拖过去。</translation>
    </message>
    <message>
      <source>Get the {card} home</source>
      <translation>让 {card} 归位</translation>
    </message>
    <message numerus="yes">
      <source>Get the {card} home in %n move(s), and keep the game winnable.</source>
      <translation>
        <numerusform>在 %n 步内让 {card} 归位，并保持有解。</numerusform>
      </translation>
    </message>
    <message>
      <source>Get the {card} home, and keep the game winnable.</source>
      <translation>让 {card} 归位，并保持有解。</translation>
    </message>
    <message>
      <source>Get the {card} home, and then the rest</source>
      <translation>让 {card} 归位，再让其余的牌归位</translation>
    </message>
    <message>
      <source>Get the {card} out of its cell</source>
      <translation>把 {card} 移出暂存格</translation>
    </message>
    <message>
      <source>Getting better</source>
      <translation>提高水平</translation>
    </message>
    <message>
      <source>Give up the game that is waiting?</source>
      <translation>要放弃搁置中的那一局吗？</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>要放弃这局“{game}”吗？</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>回溯</translation>
    </message>
    <message>
      <source>Go back and win</source>
      <translation>回溯，争取获胜</translation>
    </message>
    <message>
      <source>Go back to a winnable position</source>
      <translation>回溯到有解的局面</translation>
    </message>
    <message>
      <source>Go back to where the game could be won</source>
      <translation>回溯到仍然有解的地方</translation>
    </message>
    <message>
      <source>Golden fans</source>
      <translation>金扇</translation>
    </message>
    <message>
      <source>Good Measure</source>
      <translation>十列接龙</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>绿色</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>困难</translation>
    </message>
    <message>
      <source>Harder</source>
      <translation>更难</translation>
    </message>
    <message>
      <source>Hearts</source>
      <comment>in the name of a card</comment>
      <translation>红桃</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>帮助</translation>
    </message>
    <message>
      <source>Help: {kinds}</source>
      <translation>辅助：{kinds}</translation>
    </message>
    <message>
      <source>Helps to empty its column for the {card}.</source>
      <translation>有助于为 {card} 清空这一列。</translation>
    </message>
    <message>
      <source>Helps to empty its row for the {card}.</source>
      <translation>有助于为 {card} 清空这一排。</translation>
    </message>
    <message>
      <source>Here is the end of another game. Cards in order make a run, which moves as one: one card, and one more for each free cell. Move the {card}, with the {other} on it, to the {host}.</source>
      <translation>这是另一局的残局。按顺序叠放的牌叫连牌，可以整串移动：本来能移一张，每有一个空暂存格就多带一张。把 {card} 连同上面的 {other} 移到 {host} 上。</translation>
    </message>
    <message>
      <source>Here is the end of another game. Put the {card} on the {host}.</source>
      <translation>这是另一局的残局。把 {card} 放到 {host} 上。</translation>
    </message>
    <message>
      <source>Here one card covers the {near}, and three cover the {far}.</source>
      <translation>这里 {near} 上压着一张牌，{far} 上压着三张。</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>高对比度</translation>
    </message>
    <message>
      <source>Hint (H) shows a move with an arrow, and says why. An arrow with a question mark is a guess. A nudge (Shift+H) lights up only the card to aim for, and Check (C) says whether the game can still be won.</source>
      <translation>“提示”(H) 会用箭头指出一步走法并说明理由。带问号的箭头只是猜测。“点拨”(Shift+H) 只点亮该挖的那张牌，“检查”(C) 则告诉你本局是否仍然有解。</translation>
    </message>
    <message>
      <source>Hint and Show me count as a miss.</source>
      <translation>使用“提示”或“演示一下”算作做错。</translation>
    </message>
    <message>
      <source>Hold a card back from home</source>
      <translation>暂缓归位</translation>
    </message>
    <message>
      <source>Hold the right button on a card, or press a covered one for a moment, to see it whole and light up the cards that it could go on.</source>
      <translation>在牌上按住右键，或长按一张被压住的牌，就能看到整张牌，能接住它的牌也会亮起。</translation>
    </message>
    <message>
      <source>Holding the {card}. It can go to: {targets}</source>
      <translation>已拿起{card}。可以放到：{targets}</translation>
    </message>
    <message>
      <source>Holding the {card}. It has nowhere to go</source>
      <translation>已拿起{card}。它无处可去</translation>
    </message>
    <message>
      <source>Home pile for Clubs</source>
      <translation>梅花基础堆</translation>
    </message>
    <message>
      <source>Home pile for Diamonds</source>
      <translation>方块基础堆</translation>
    </message>
    <message>
      <source>Home pile for Hearts</source>
      <translation>红桃基础堆</translation>
    </message>
    <message>
      <source>Home pile for Spades</source>
      <translation>黑桃基础堆</translation>
    </message>
    <message>
      <source>House Rules</source>
      <translation>自定规则</translation>
    </message>
    <message>
      <source>House Rules…</source>
      <translation>自定规则…</translation>
    </message>
    <message>
      <source>House rules…</source>
      <translation>自定规则…</translation>
    </message>
    <message>
      <source>How hard are your deals?</source>
      <translation>想玩多难的牌局？</translation>
    </message>
    <message>
      <source>How the cards are entered</source>
      <translation>摆牌顺序</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>玩法说明</translation>
    </message>
    <message>
      <source>If Baker takes you back or shows you why, a win counts as helped. Undo and Restart are free.</source>
      <translation>让 Baker 带你回溯或说明原因后，获胜算辅助获胜。撤销和重开不算辅助。</translation>
    </message>
    <message>
      <source>If a card can go on another, leave the cell for a card that has nowhere else.</source>
      <translation>一张牌若能接到别的牌上，就把暂存格留给无处可去的牌。</translation>
    </message>
    <message>
      <source>In a cell the {card} cannot take the {guest}.</source>
      <translation>{card} 在暂存格里接不了 {guest}。</translation>
    </message>
    <message>
      <source>In all</source>
      <translation>总计</translation>
    </message>
    <message>
      <source>Indigo linen</source>
      <translation>靛蓝亚麻</translation>
    </message>
    <message>
      <source>It buries the {buried} under the {card}, which cannot go home before it.</source>
      <translation>这一步把 {buried} 压在了 {card} 下面，而 {card} 不能比它先归位。</translation>
    </message>
    <message>
      <source>It cannot be won in fewer moves.</source>
      <translation>不可能用更少的步数获胜。</translation>
    </message>
    <message>
      <source>It is no gain: you have one place fewer to put a card.</source>
      <translation>这没有好处：能放牌的位置少了一个。</translation>
    </message>
    <message>
      <source>It is not known whether the game can still be won, so this counts neither way.</source>
      <translation>还不知道本局是否仍然有解，所以这次不算对也不算错。</translation>
    </message>
    <message>
      <source>It is not known whether this can be won.</source>
      <translation>还不知道是否有解。</translation>
    </message>
    <message>
      <source>It is not known whether this can still be solved.</source>
      <translation>还不知道这道题是否仍能解开。</translation>
    </message>
    <message>
      <source>It is not known which move lost it.</source>
      <translation>还不知道哪一步是败着。</translation>
    </message>
    <message>
      <source>It is not on the table, but you have begun it: {game}.</source>
      <translation>它不在牌桌上，但你已经开始了：{game}。</translation>
    </message>
    <message>
      <source>It is using your games in {folder}. Close it, then start Baker again.</source>
      <translation>它正在使用 {folder} 中的对局。请先关闭它，再重新启动 Baker。</translation>
    </message>
    <message>
      <source>It lets twice as many cards move together.</source>
      <translation>它让能一起移动的牌多一倍。</translation>
    </message>
    <message>
      <source>It opens in Study, to step through.</source>
      <translation>会在复盘中打开，可逐步查看。</translation>
    </message>
    <message>
      <source>It parts the {card} from the {leader}. They could have moved together, in one move.</source>
      <translation>这一步拆开了 {card} 和 {leader}。它们本可以只用一步就一起移走。</translation>
    </message>
    <message>
      <source>It stands in for {folder}, which is missing.</source>
      <translation>找不到 {folder}，暂用此文件夹代替。</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <translation>这将记为一负。</translation>
    </message>
    <message>
      <source>Its moves were not kept.</source>
      <translation>它的走法没有保存下来。</translation>
    </message>
    <message>
      <source>Jack of {suit}</source>
      <translation>{suit}J</translation>
    </message>
    <message>
      <source>KPatience decks</source>
      <translation>KPatience 牌组</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>让暂存格空着</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>键盘</translation>
    </message>
    <message>
      <source>King of {suit}</source>
      <translation>{suit}K</translation>
    </message>
    <message>
      <source>King-only Baker's Game</source>
      <translation>空列仅限 K 的贝克接龙</translation>
    </message>
    <message>
      <source>Know the way out of a cell</source>
      <translation>想好怎么离开暂存格</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>大字牌面</translation>
    </message>
    <message>
      <source>Lately you are further from the fewest moves. Harder deals can do that.</source>
      <translation>最近你离最少步数远了一些，可能是因为牌局更难了。</translation>
    </message>
    <message>
      <source>Le&amp;vel in {game}</source>
      <translation>“{game}”的难度(&amp;V)</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Learn (L) has a short course, what you are good and weak at, the puzzles that you missed, and puzzles made from your own losing moves.</source>
      <translation>“学习”(L) 里有简短的课程、你的强项和弱项、做错的谜题，以及用你自己的败着生成的谜题。</translation>
    </message>
    <message>
      <source>Learn…</source>
      <translation>学习…</translation>
    </message>
    <message>
      <source>Left-handed layout</source>
      <translation>左手布局</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>教程</translation>
    </message>
    <message>
      <source>Lesson: {game}</source>
      <translation>教程：{game}</translation>
    </message>
    <message numerus="yes">
      <source>Lets the {card} go home in %n move(s).</source>
      <translation>
        <numerusform>让 {card} 可在 %n 步后归位。</numerusform>
      </translation>
    </message>
    <message>
      <source>Lets the {card} go home.</source>
      <translation>让 {card} 可以归位。</translation>
    </message>
    <message>
      <source>Light up the cards of a rank. 0 is the 10</source>
      <translation>高亮某个点数的牌。0 代表 10</translation>
    </message>
    <message>
      <source>Like Baker's Dozen, but a King may move into an empty column.</source>
      <translation>类似十三列接龙，但 K 可以移入空列。</translation>
    </message>
    <message>
      <source>Like Baker's Game, with eight cells. Only a King fills a column.</source>
      <translation>类似贝克接龙，但有八个暂存格。只有 K 能放入空列。</translation>
    </message>
    <message>
      <source>Like Baker's Game, with ten short columns that only a King fills.</source>
      <translation>类似贝克接龙，但有十个短列，只有 K 能放入空列。</translation>
    </message>
    <message>
      <source>Like FreeCell, but a card goes only on its own suit.</source>
      <translation>类似空当接龙，但牌只能接在同花色上。</translation>
    </message>
    <message>
      <source>Like FreeCell, but the cells start full and only a King fills an empty column.</source>
      <translation>类似空当接龙，但开局时暂存格已满，且只有 K 能放入空列。</translation>
    </message>
    <message>
      <source>Line {line} may be the cells and foundations. If it is, write it as 'Freecells: 6C TD' and 'Foundations: H-A D-3'. If not, start each column with a colon</source>
      <translation>第 {line} 行可能是暂存格和基础堆。如果是，请写成“Freecells: 6C TD”和“Foundations: H-A D-3”；如果不是，请在每列开头加冒号</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is given a second time</source>
      <translation>第 {line} 行：“{word}”重复给出</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a card</source>
      <translation>第 {line} 行：“{word}”不是一张牌</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a foundation such as H-5</source>
      <translation>第 {line} 行：“{word}”不是 H-5 这样的基础堆</translation>
    </message>
    <message>
      <source>Line {line}: '{word}' is not a label such as 'Freecells:', 'Foundations:' or 'Columns:'</source>
      <translation>第 {line} 行：“{word}”不是“Freecells:”“Foundations:”或“Columns:”这样的标签</translation>
    </message>
    <message>
      <source>Line {line}: a gap makes these lines rows, but the cards do not stand under one another. Line them up, or write each column on a line that starts with a colon</source>
      <translation>第 {line} 行：有空位，说明是按行写的，但牌没有上下对齐。请将牌对齐，或把每列写成以冒号开头的一行</translation>
    </message>
    <message>
      <source>Line {line}: it is not clear which of these cards belong to the label above. Write them beside the label, as in 'Freecells: 6C TD', or a dash if it has none</source>
      <translation>第 {line} 行：不清楚这些牌中哪些属于上方的标签。请把它们写在标签旁边，如“Freecells: 6C TD”；如果没有牌，请写一个短横线</translation>
    </message>
    <message numerus="yes">
      <source>Line {line}: too many cards in cells ({count}); {game} has %n cell(s)</source>
      <translation>
        <numerusform>第 {line} 行：暂存格中的牌太多（{count} 张）；“{game}”有 %n 个暂存格</numerusform>
      </translation>
    </message>
    <message>
      <source>Line {line}: write each column with its exposed card last, and leave this line out</source>
      <translation>第 {line} 行：请把每列露出的牌写在末尾，并删去这一行</translation>
    </message>
    <message>
      <source>Line {line}: write the cells and foundations above or below the columns, not beside them</source>
      <translation>第 {line} 行：请把暂存格和基础堆写在各列的上方或下方，不要写在旁边</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on its foundation</source>
      <translation>第 {line} 行：{card} 出现了两次，另一次在基础堆中</translation>
    </message>
    <message>
      <source>Line {line}: {card} appears twice, also on line {first}</source>
      <translation>第 {line} 行：{card} 出现了两次，另一次在第 {first} 行</translation>
    </message>
    <message>
      <source>Linen</source>
      <translation>亚麻</translation>
    </message>
    <message>
      <source>Look ahead</source>
      <translation>多想一步</translation>
    </message>
    <message>
      <source>Look at the {card}.</source>
      <translation>看看 {card}。</translation>
    </message>
    <message>
      <source>Look for a suit that blocks itself</source>
      <translation>留意同花色互相阻挡</translation>
    </message>
    <message>
      <source>Looking for a deal…</source>
      <translation>正在寻找牌局…</translation>
    </message>
    <message>
      <source>Looking for a solution…</source>
      <translation>正在寻找解法…</translation>
    </message>
    <message>
      <source>Looking for the moves that mattered…</source>
      <translation>正在寻找关键的几步…</translation>
    </message>
    <message>
      <source>Looking for where the game could still be won…</source>
      <translation>正在寻找仍然有解的局面…</translation>
    </message>
    <message>
      <source>Loses</source>
      <translation>无解</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>负</translation>
    </message>
    <message>
      <source>Lost</source>
      <comment>a position</comment>
      <translation>已无解</translation>
    </message>
    <message>
      <source>Makes room to move the {card} with the cards on it.</source>
      <translation>腾出空间，好把 {card} 连同上面的牌一起移走。</translation>
    </message>
    <message>
      <source>Making a puzzle of your losing move…</source>
      <translation>正在用你的败着生成谜题…</translation>
    </message>
    <message>
      <source>Martin Gardner described it in Scientific American in June 1968. It is the parent of FreeCell.</source>
      <translation>英文名 Baker's Game。马丁·加德纳在 1968 年 6 月的《科学美国人》上介绍过它。它是空当接龙的前身。</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中等</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>错过</translation>
    </message>
    <message>
      <source>Missed</source>
      <comment>a puzzle</comment>
      <translation>未做对</translation>
    </message>
    <message>
      <source>Missed at the first try</source>
      <translation>首次尝试未做对</translation>
    </message>
    <message>
      <source>Missing from the board: {cards}</source>
      <translation>局面中缺少：{cards}</translation>
    </message>
    <message>
      <source>Mocha</source>
      <translation>摩卡</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>更多选项</translation>
    </message>
    <message>
      <source>More help</source>
      <translation>更多辅助</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>更多…</translation>
    </message>
    <message>
      <source>Move a run whole</source>
      <translation>整串移动连牌</translation>
    </message>
    <message>
      <source>Move the cursor from pile to pile</source>
      <translation>在牌堆之间移动光标</translation>
    </message>
    <message>
      <source>Move the outer card of a row onto any card one higher. Try to empty a row.</source>
      <translation>把一排最外侧的牌接到任何点数大 1 的牌上。设法清空一排。</translation>
    </message>
    <message>
      <source>Move up to {level}</source>
      <translation>升到“{level}”</translation>
    </message>
    <message>
      <source>Move {number} ({word}) cannot be played. {cause}</source>
      <translation>第 {number} 步（{word}）无法走出。{cause}</translation>
    </message>
    <message>
      <source>Move {number} lost the game.</source>
      <translation>第 {number} 步是败着。</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, cost %n move(s)</source>
      <translation>
        <numerusform>第 {number} 步“{move}”多花了 %n 步</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, loses</source>
      <translation>第 {number} 步“{move}”是败着</translation>
    </message>
    <message>
      <source>Move {number}, {move}, lost until you undid it</source>
      <translation>第 {number} 步“{move}”是败着，后来你撤销了</translation>
    </message>
    <message numerus="yes">
      <source>Move {number}, {move}, seems to cost %n move(s)</source>
      <translation>
        <numerusform>第 {number} 步“{move}”似乎多花了 %n 步</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {number}, {move}, was a good find</source>
      <translation>第 {number} 步“{move}”是妙着</translation>
    </message>
    <message>
      <source>Move {number}: '{word}' is not a move such as 7H&gt;8S or 3a</source>
      <translation>第 {number} 步：“{word}”不是 7H&gt;8S 或 3a 这样的走法</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Moves left</source>
      <translation>剩余步数</translation>
    </message>
    <message>
      <source>Moves over the fewest</source>
      <translation>比最少步数多走的步数</translation>
    </message>
    <message>
      <source>Moving</source>
      <translation>移牌</translation>
    </message>
    <message>
      <source>Moving a card</source>
      <translation>移动一张牌</translation>
    </message>
    <message>
      <source>Moving cards</source>
      <translation>移动纸牌</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>静音</translation>
    </message>
    <message>
      <source>Near your rating</source>
      <translation>接近你的等级分</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新局</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>新牌局</translation>
    </message>
    <message>
      <source>New deal, by columns</source>
      <translation>新牌局，逐列输入</translation>
    </message>
    <message>
      <source>New deal, by rows</source>
      <translation>新牌局，逐排输入</translation>
    </message>
    <message>
      <source>New deals</source>
      <translation>新牌局</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Next card home: {card}</source>
      <translation>下一张该归位的牌：{card}</translation>
    </message>
    <message>
      <source>Next chapter</source>
      <translation>下一章</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>下一局</translation>
    </message>
    <message>
      <source>Next deal of the tour</source>
      <translation>下一关</translation>
    </message>
    <message>
      <source>Next key move</source>
      <translation>下个关键步</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>下个月</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>下一题</translation>
    </message>
    <message>
      <source>Night sky</source>
      <translation>夜空</translation>
    </message>
    <message>
      <source>No card can go home now</source>
      <translation>现在没有牌能归位</translation>
    </message>
    <message>
      <source>No cell is free</source>
      <translation>没有空的暂存格</translation>
    </message>
    <message>
      <source>No column is empty</source>
      <translation>没有空列</translation>
    </message>
    <message>
      <source>No earlier position is known to be winnable</source>
      <translation>之前没有已知有解的局面</translation>
    </message>
    <message>
      <source>No finished game has been kept yet.</source>
      <translation>还没有保存过已结束的对局。</translation>
    </message>
    <message>
      <source>No more cards can go home.</source>
      <translation>再也没有牌能归位了。</translation>
    </message>
    <message>
      <source>No row is empty</source>
      <translation>没有空排</translation>
    </message>
    <message>
      <source>No sequence of moves gets the {card} home.</source>
      <translation>无论怎么走，{card} 都无法归位。</translation>
    </message>
    <message>
      <source>No shorter win is known. The third star comes if Baker proves that there is none.</source>
      <translation>目前没有已知的更短解法。如果 Baker 证明确实没有，你就会得到第三颗星。</translation>
    </message>
    <message>
      <source>No solution was found</source>
      <translation>没有找到解法</translation>
    </message>
    <message>
      <source>No stars</source>
      <translation>没有星星</translation>
    </message>
    <message>
      <source>No useful move found yet. Still thinking…</source>
      <translation>尚未找到有用的走法，仍在思考…</translation>
    </message>
    <message>
      <source>None is left. A new losing move will make another.</source>
      <translation>都做完了。再走出败着时会生成新的。</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>正常</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>还没玩</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Nothing goes on an Ace</source>
      <translation>A 上不能接任何牌</translation>
    </message>
    <message numerus="yes">
      <source>Now at most %n more card(s) can ever go home.</source>
      <translation>
        <numerusform>现在最多只能再有 %n 张牌归位。</numerusform>
      </translation>
    </message>
    <message>
      <source>Now four cards can move, and the three from the {card} reach the {host}.</source>
      <translation>现在能移动四张牌，从 {card} 起的三张牌可以移到 {host} 上了。</translation>
    </message>
    <message>
      <source>Now no more cards can ever go home.</source>
      <translation>现在再也没有牌能归位了。</translation>
    </message>
    <message>
      <source>Now the {card} goes on the {host}, and frees the {low}.</source>
      <translation>现在把 {card} 接到 {host} 上，露出 {low}。</translation>
    </message>
    <message>
      <source>Now the {card} has a place to go, and frees the {low}.</source>
      <translation>现在 {card} 有了去处，{low} 就露出来了。</translation>
    </message>
    <message>
      <source>Now the {card} takes a free cell, and frees the {low}.</source>
      <translation>现在把 {card} 放入空暂存格，露出 {low}。</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>确定</translation>
    </message>
    <message>
      <source>Oak</source>
      <translation>橡木</translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only this one wins.</source>
      <translation>
        <numerusform>这里的 %n 种走法中，只有这一种能赢。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Of the %n move(s) here, only two win.</source>
      <translation>
        <numerusform>这里的 %n 种走法中，只有两种能赢。</numerusform>
      </translation>
    </message>
    <message>
      <source>Of the cards that you could move onto, pick one with nothing low beneath it.</source>
      <translation>有几个位置可放时，选底下没有小牌的那一处。</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>关</translation>
    </message>
    <message>
      <source>Often played</source>
      <translation>常见玩法</translation>
    </message>
    <message numerus="yes">
      <source>On the table twice: %n card(s).</source>
      <translation>
        <numerusform>牌桌上有 %n 张牌重复。</numerusform>
      </translation>
    </message>
    <message>
      <source>On the table twice: {cards}.</source>
      <translation>牌桌上重复的牌：{cards}。</translation>
    </message>
    <message>
      <source>On the {host}, the {card} would take the place that the {other} needs to free the {ace}.</source>
      <translation>{card} 若放到 {host} 上，就占了 {other} 的位置，而 {other} 要移到那里才能露出 {ace}。</translation>
    </message>
    <message>
      <source>On to the day's puzzle</source>
      <translation>去做每日谜题</translation>
    </message>
    <message>
      <source>One cell is free. The {card} could take it, but the {other} will need it. So the {card} goes on the {host}.</source>
      <translation>只有一个空暂存格。{card} 可以放进去，但 {other} 稍后要用它。所以把 {card} 接到 {host} 上。</translation>
    </message>
    <message>
      <source>One cell is left. Should the {first} or the {second} take it? Look at what each would uncover. If you are stuck, choose Hint.</source>
      <translation>只剩一个暂存格。该放 {first} 还是 {second}？看看它们各自会露出什么牌。想不出来就点“提示”。</translation>
    </message>
    <message>
      <source>One free cell lets two cards move, so the three from the {card} cannot reach the {host}.</source>
      <translation>一个空暂存格只够移动两张牌，所以从 {card} 起的三张牌移不到 {host} 上。</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>前进一步</translation>
    </message>
    <message>
      <source>One small game to finish</source>
      <translation>还剩最后一小局</translation>
    </message>
    <message numerus="yes">
      <source>Only %n card(s) can move at once</source>
      <translation>
        <numerusform>一次最多只能移动 %n 张牌</numerusform>
      </translation>
    </message>
    <message>
      <source>Only a King</source>
      <translation>仅限 K</translation>
    </message>
    <message>
      <source>Only a King can fill an empty column</source>
      <translation>只有 K 能放入空列</translation>
    </message>
    <message>
      <source>Only a King can fill an empty row</source>
      <translation>只有 K 能放入空排</translation>
    </message>
    <message>
      <source>Only a King can start an empty column.</source>
      <translation>只有 K 能放入空列。</translation>
    </message>
    <message>
      <source>Only a King can start an empty row.</source>
      <translation>只有 K 能放入空排。</translation>
    </message>
    <message>
      <source>Only a win without help, at the first attempt, sets a record.</source>
      <translation>只有首次尝试且未用辅助的获胜才能创造纪录。</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so count them before you dig. Empty a column when a King is ready to move in.</source>
      <translation>只有靠空暂存格才能一起移动多张牌，所以挖牌之前先数一数。等有 K 可以移入时再清空一列。</translation>
    </message>
    <message>
      <source>Only free cells let cards move together, so keep some free. Dig for the Aces and 2s, and empty a column when a King is ready to move in.</source>
      <translation>只有靠空暂存格才能一起移动多张牌，所以要留几个。先挖出 A 和 2，等有 K 可以移入时再清空一列。</translation>
    </message>
    <message>
      <source>Only one card can move at once</source>
      <translation>每次只能移动一张牌</translation>
    </message>
    <message>
      <source>Only the outer card of a row can move.</source>
      <translation>每排只有最外侧的牌能移动。</translation>
    </message>
    <message>
      <source>Only the uncovered card of a column can move.</source>
      <translation>每列只有末尾露出的牌能移动。</translation>
    </message>
    <message>
      <source>Only your first try counts. Hint and Show me count as a miss.</source>
      <translation>只有首次尝试计分。使用“提示”或“演示一下”算作做错。</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>a tour</comment>
      <translation>查看</translation>
    </message>
    <message>
      <source>Open a Board</source>
      <translation>打开局面</translation>
    </message>
    <message>
      <source>Open a Deck</source>
      <translation>打开牌组</translation>
    </message>
    <message>
      <source>Open a deck…</source>
      <translation>打开牌组…</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>正在打开 {name}…</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>由来</translation>
    </message>
    <message>
      <source>Other Position</source>
      <translation>另一个局面</translation>
    </message>
    <message>
      <source>Out of its cell, the {host} can take the {card}.</source>
      <translation>移出暂存格后，{host} 就能接 {card}。</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>历史对局</translation>
    </message>
    <message>
      <source>Past games and puzzles</source>
      <translation>历史对局和谜题</translation>
    </message>
    <message>
      <source>Paul Alfille made it from Baker's Game by letting red go on black. Deal numbers here give the same cards as in Microsoft's FreeCell.</source>
      <translation>英文名 FreeCell。Paul Alfille 把贝克接龙改成红黑交替接牌，创作了它。这里的牌局编号与微软的空当接龙一致，同一编号发出的牌相同。</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>完美</translation>
    </message>
    <message>
      <source>Pick up or put down a card</source>
      <translation>拿起或放下一张牌</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a page</comment>
      <translation>玩牌</translation>
    </message>
    <message>
      <source>Play a puzzle</source>
      <translation>做一道谜题</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>再玩一次</translation>
    </message>
    <message>
      <source>Play deal {place}</source>
      <translation>玩第 {place} 关</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>走这一步</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. An empty column helps only where one King lies on another: moving it gives you a second place for a Queen.</source>
      <translation>按十三列接龙的思路来玩。只有一张 K 压着另一张 K 时，空列才有用：把它移开，就多了一个接 Q 的位置。</translation>
    </message>
    <message>
      <source>Play it as you would Baker's Dozen. With fewer places to put a card, each emptied column costs more.</source>
      <translation>按十三列接龙的思路来玩。能放牌的位置更少，所以每清空一列，代价都更大。</translation>
    </message>
    <message numerus="yes">
      <source>Play it with %n cell(s)</source>
      <translation>
        <numerusform>用 %n 个暂存格玩</numerusform>
      </translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>从这里接着玩</translation>
    </message>
    <message>
      <source>Play this game</source>
      <translation>玩这个游戏</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>已玩</translation>
    </message>
    <message>
      <source>Portuguese Solitaire</source>
      <translation>葡萄牙接龙</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>练习</translation>
    </message>
    <message>
      <source>Practise it</source>
      <translation>去练习</translation>
    </message>
    <message>
      <source>Practise: {theme}</source>
      <translation>练习：{theme}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>上个月</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进步</translation>
    </message>
    <message>
      <source>Put the card back, or hide the hint</source>
      <translation>把牌放回，或隐藏提示</translation>
    </message>
    <message>
      <source>Put the {card} on the {good}. On the {bad} it would bury the {low} deeper.</source>
      <translation>把 {card} 放到 {good} 上。若放到 {bad} 上，{low} 会被埋得更深。</translation>
    </message>
    <message>
      <source>Puzzle</source>
      <translation>谜题</translation>
    </message>
    <message>
      <source>Puzzle of the day</source>
      <translation>每日谜题</translation>
    </message>
    <message>
      <source>Puzzle {number} of {count}</source>
      <translation>第 {number} 题，共 {count} 题</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>谜题</translation>
    </message>
    <message>
      <source>Puzzles (T) gives you one that suits how well you play. Any moves that reach its goal pass, and only your first try counts. Puzzles are not counted as games.</source>
      <translation>“谜题”(T) 会出一道适合你水平的题。只要达成目标，怎么走都算对；只有首次尝试计分。谜题不算作对局。</translation>
    </message>
    <message>
      <source>Puzzles to retry</source>
      <translation>待练错题</translation>
    </message>
    <message>
      <source>Queen of {suit}</source>
      <translation>{suit}Q</translation>
    </message>
    <message>
      <source>Rated {rating}</source>
      <translation>等级分 {rating}</translation>
    </message>
    <message>
      <source>Rating so far</source>
      <translation>暂定等级分</translation>
    </message>
    <message>
      <source>Read the note on the table, and choose its button to go on.</source>
      <translation>请先阅读牌桌上的说明，再点上面的按钮继续。</translation>
    </message>
    <message>
      <source>Red on black, with four cells in which to park a card.</source>
      <translation>红黑交替接牌，有四个暂存格可以放牌。</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Remove your picture</source>
      <translation>移除你的图片</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>再玩</translation>
    </message>
    <message>
      <source>Reset the statistics of: {scope}?</source>
      <translation>要重置“{scope}”的统计吗？</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>重开</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Resume deal {place}</source>
      <translation>继续第 {place} 关</translation>
    </message>
    <message>
      <source>Rising as you win</source>
      <translation>越赢越难</translation>
    </message>
    <message>
      <source>Rosette</source>
      <translation>团花</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>第 {number} 排</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>连牌</translation>
    </message>
    <message>
      <source>S&amp;maller Text</source>
      <translation>缩小文字(&amp;M)</translation>
    </message>
    <message>
      <source>Save a cell for later</source>
      <translation>留个暂存格备用</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>保存为文件…</translation>
    </message>
    <message>
      <source>Save the Game</source>
      <translation>保存对局</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>已保存 {name}</translation>
    </message>
    <message>
      <source>Saving failed too.</source>
      <translation>保存也失败了。</translation>
    </message>
    <message>
      <source>Scroll the report and the moves</source>
      <translation>滚动报告和走法</translation>
    </message>
    <message>
      <source>Se&amp;ttings…</source>
      <translation>设置(&amp;T)…</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>海港塔</translation>
    </message>
    <message>
      <source>Search by deal number</source>
      <translation>按牌局编号搜索</translation>
    </message>
    <message>
      <source>Searching your games: {done} of {total}</source>
      <translation>正在搜索你的对局：{done} / {total}</translation>
    </message>
    <message>
      <source>See the whole tour</source>
      <translation>查看所有关卡</translation>
    </message>
    <message>
      <source>Send Rest &amp;Home</source>
      <translation>其余归位(&amp;H)</translation>
    </message>
    <message>
      <source>Send home every card that can go</source>
      <translation>让能归位的牌全部归位</translation>
    </message>
    <message>
      <source>Send it to a friend. Pasted into Baker, it deals the same cards.</source>
      <translation>发给朋友吧。粘贴到 Baker 中，就会发出同样的牌。</translation>
    </message>
    <message>
      <source>Send safe cards home &amp;automatically</source>
      <translation>安全的牌自动归位(&amp;A)</translation>
    </message>
    <message>
      <source>Send the rest home</source>
      <translation>让其余的牌归位</translation>
    </message>
    <message>
      <source>Sending a card home is free, so it is not counted.</source>
      <translation>归位没有代价，所以不计步数。</translation>
    </message>
    <message>
      <source>Sending a card home is free, so only your other moves are counted. Beside the count stands the fewest that win the deal, with ~ while that is only the best known.</source>
      <translation>归位不计步数，只计其他走法。步数旁边是赢下该牌局的最少步数；如果还只是已知最佳，前面会带 ~。</translation>
    </message>
    <message>
      <source>Sending a card home is free.</source>
      <translation>归位不计步数。</translation>
    </message>
    <message>
      <source>Sending a card home is free. Only your other moves are counted.</source>
      <translation>归位不计步数，只计其他走法。</translation>
    </message>
    <message>
      <source>Sending a card home is free. The small number beside your moves is the fewest known to win, and not a limit.</source>
      <translation>归位不计步数。步数旁的小数字是已知最佳的获胜步数，不是上限。</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home cost %n move(s)</source>
      <translation>
        <numerusform>让 {card} 归位导致多花了 %n 步</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home loses</source>
      <translation>让 {card} 归位是败着</translation>
    </message>
    <message>
      <source>Sending the {card} home lost the game.</source>
      <translation>让 {card} 归位是败着。</translation>
    </message>
    <message>
      <source>Sending the {card} home lost until you undid it</source>
      <translation>让 {card} 归位是败着，后来你撤销了</translation>
    </message>
    <message numerus="yes">
      <source>Sending the {card} home seems to cost %n move(s)</source>
      <translation>
        <numerusform>让 {card} 归位似乎导致多花了 %n 步</numerusform>
      </translation>
    </message>
    <message>
      <source>Sending the {card} home was a good find</source>
      <translation>让 {card} 归位是妙着</translation>
    </message>
    <message numerus="yes">
      <source>Sends %n card(s) home.</source>
      <translation>
        <numerusform>让 %n 张牌归位。</numerusform>
      </translation>
    </message>
    <message>
      <source>Sent home: {cards}</source>
      <translation>已归位：{cards}</translation>
    </message>
    <message>
      <source>Set Up a Posi&amp;tion…</source>
      <translation>摆局面(&amp;T)…</translation>
    </message>
    <message>
      <source>Set Up a Position</source>
      <translation>摆局面</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>分享</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Show S&amp;olution</source>
      <translation>演示解法(&amp;O)</translation>
    </message>
    <message>
      <source>Show a good move. This counts as help</source>
      <translation>给出一步好的走法。这算作辅助</translation>
    </message>
    <message>
      <source>Show how to win</source>
      <translation>看看怎么赢</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>演示一下</translation>
    </message>
    <message>
      <source>Show me why</source>
      <translation>看看原因</translation>
    </message>
    <message>
      <source>Show the better move</source>
      <translation>看更好的走法</translation>
    </message>
    <message>
      <source>Show the losing move</source>
      <translation>查看败着</translation>
    </message>
    <message>
      <source>Show the solution?</source>
      <translation>要演示解法吗？</translation>
    </message>
    <message>
      <source>Showing the solution.</source>
      <translation>正在演示解法。</translation>
    </message>
    <message>
      <source>Sixty deals, from easy to hard</source>
      <translation>六十个牌局，由易到难</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>石板</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>慢</translation>
    </message>
    <message numerus="yes">
      <source>So far, so good, with %n move(s) left.</source>
      <translation>
        <numerusform>目前都对，还剩 %n 步。</numerusform>
      </translation>
    </message>
    <message>
      <source>So far, so good.</source>
      <translation>目前都对。</translation>
    </message>
    <message>
      <source>Solitaires with every card face up.</source>
      <translation>所有牌都正面朝上的纸牌接龙。</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <translation>演示过解法</translation>
    </message>
    <message>
      <source>Solution shown</source>
      <comment>a count of games</comment>
      <translation>演示过解法</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>已解开</translation>
    </message>
    <message>
      <source>Solved</source>
      <comment>a puzzle</comment>
      <translation>已解开</translation>
    </message>
    <message>
      <source>Solved at a later try</source>
      <translation>再次尝试后解开</translation>
    </message>
    <message>
      <source>Solved at the first try</source>
      <translation>首次尝试即解开</translation>
    </message>
    <message>
      <source>Solved at the first try: {solved} of {tried}</source>
      <translation>首次尝试即解开：{solved} / {tried}</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>解出来了！</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>声音</translation>
    </message>
    <message>
      <source>Sound is off</source>
      <translation>声音已关闭</translation>
    </message>
    <message>
      <source>Sound is on</source>
      <translation>声音已开启</translation>
    </message>
    <message>
      <source>Spades</source>
      <comment>in the name of a card</comment>
      <translation>黑桃</translation>
    </message>
    <message>
      <source>Spanish Patience</source>
      <translation>西班牙接龙</translation>
    </message>
    <message>
      <source>Stack cards in order on a King</source>
      <translation>把牌按顺序叠在 K 上</translation>
    </message>
    <message>
      <source>Standard notation names up to nine columns, and {game} has {columns}</source>
      <translation>标准记法最多能表示九列，而“{game}”有 {columns} 列</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>星数</translation>
    </message>
    <message>
      <source>Stars won with help are hollow.</source>
      <translation>辅助获胜得到的是空心星。</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Start by getting cards out of the cells: an empty column does not let more cards move together.</source>
      <translation>先把暂存格里的牌移出来：空列不会增加能一起移动的张数。</translation>
    </message>
    <message>
      <source>Start from My &amp;Game</source>
      <translation>从我的对局摆起(&amp;G)</translation>
    </message>
    <message>
      <source>Stay on {level}</source>
      <translation>留在“{level}”</translation>
    </message>
    <message>
      <source>Stay, and Baker saves them as soon as the disk allows.</source>
      <translation>如果留下，Baker 会在磁盘允许时立即保存。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>单步</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>第 {number} 节，共 {count} 节</translation>
    </message>
    <message>
      <source>Still to come</source>
      <translation>尚未开放</translation>
    </message>
    <message numerus="yes">
      <source>Still to place: %n card(s).</source>
      <translation>
        <numerusform>还有 %n 张牌未摆。</numerusform>
      </translation>
    </message>
    <message>
      <source>Still to place: {cards}.</source>
      <translation>尚未摆放：{cards}。</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Streak</source>
      <translation>连胜</translation>
    </message>
    <message>
      <source>Streets and Alleys</source>
      <translation>大街小巷</translation>
    </message>
    <message>
      <source>Strong: {solved} of {tried}</source>
      <translation>擅长：{solved} / {tried}</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>复盘</translation>
    </message>
    <message>
      <source>Study (R) shows where a game was lost, which moves were wasted, and a way to win. A red card with a padlock is trapped. Move cards freely there: your game stays as it was.</source>
      <translation>“复盘”(R) 会指出一局输在哪里、哪些步走了弯路，以及怎样能赢。标红并带锁的牌已被压死。复盘时可以随意移牌，你的对局保持不变。</translation>
    </message>
    <message>
      <source>Study shows which moves win, so it counts as help.</source>
      <translation>复盘会显示哪些走法能赢，所以算作辅助。</translation>
    </message>
    <message>
      <source>Study shows which moves win. From now on a win of this deal will count as helped, and earn hollow stars.</source>
      <translation>复盘会显示哪些走法能赢。此后赢下这个牌局都算辅助获胜，得到的是空心星。</translation>
    </message>
    <message>
      <source>Study this game now?</source>
      <translation>现在复盘本局吗？</translation>
    </message>
    <message>
      <source>Study your last game</source>
      <translation>复盘上一局</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>概览</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>系统语言</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>牌桌</translation>
    </message>
    <message>
      <source>Take a short lesson</source>
      <translation>看个简短教程</translation>
    </message>
    <message>
      <source>Take as many moves as you like, but a tempting one loses the game.</source>
      <translation>步数不限，但有一步看似不错，其实是败着。</translation>
    </message>
    <message>
      <source>Take as many moves as you like. Hint and Undo are free.</source>
      <translation>步数不限。“提示”和“撤销”可以随意使用。</translation>
    </message>
    <message>
      <source>Take one suit far</source>
      <translation>先推进一种花色</translation>
    </message>
    <message>
      <source>Take over</source>
      <translation>我来走</translation>
    </message>
    <message>
      <source>Take the chapters in any order.</source>
      <translation>各章可按任意顺序学习。</translation>
    </message>
    <message>
      <source>Take the tour</source>
      <translation>去闯关</translation>
    </message>
    <message>
      <source>Taking one suit far ahead often frees more cards than keeping all four level.</source>
      <translation>集中让一种花色归位，往往比四种齐头并进能露出更多的牌。</translation>
    </message>
    <message>
      <source>Tap a card to send it home, or else to a column or a cell. If you turn tapping off in Settings, click a card to select it, then click where it should go.</source>
      <translation>点一下牌，它就会归位；不能归位则移到某一列或暂存格。如果在“设置”中关闭了“点一下即移牌”，就先单击选中牌，再单击要放的位置。</translation>
    </message>
    <message>
      <source>Tap the card, or play the hint on show</source>
      <translation>点一下这张牌，或走出正在显示的提示</translation>
    </message>
    <message>
      <source>That column is not empty</source>
      <translation>那一列不是空的</translation>
    </message>
    <message>
      <source>That column is now closed for good: not even a King can fill it. You have one place fewer to put a card, so empty a column only when you must.</source>
      <translation>这一列从此关闭，连 K 也不能放入。能放牌的位置少了一个，所以不到万不得已，别清空一列。</translation>
    </message>
    <message>
      <source>That digs towards the {card}.</source>
      <translation>这有助于挖出 {card}。</translation>
    </message>
    <message>
      <source>That empties a column.</source>
      <translation>这样能清空一列。</translation>
    </message>
    <message>
      <source>That empties a row.</source>
      <translation>这样能清空一排。</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>这样能腾出一个暂存格。</translation>
    </message>
    <message>
      <source>That is one way.</source>
      <translation>这是一种解法。</translation>
    </message>
    <message>
      <source>That move is allowed, but this step is about another.</source>
      <translation>这样走符合规则，但这一节要学的是另一步。</translation>
    </message>
    <message>
      <source>That often frees more cards than keeping all four home piles level.</source>
      <translation>这往往比让四个基础堆齐头并进能露出更多的牌。</translation>
    </message>
    <message>
      <source>That row is not empty</source>
      <translation>那一排不是空的</translation>
    </message>
    <message>
      <source>That sent cards home, and the game can be won. Before you fill the last cell, know what your next move will be.</source>
      <translation>这一步让一些牌归位了，本局有解。占用最后一个暂存格之前，先想好下一步怎么走。</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>这样能露出 {card}。</translation>
    </message>
    <message>
      <source>That was the last of your own puzzles</source>
      <translation>这是最后一道实战谜题</translation>
    </message>
    <message numerus="yes">
      <source>The %n card(s) that are left can all go on the home piles.</source>
      <translation>
        <numerusform>剩下的 %n 张牌都可以放入基础堆。</numerusform>
      </translation>
    </message>
    <message>
      <source>The &amp;Other {card}</source>
      <translation>另一张 {card}(&amp;O)</translation>
    </message>
    <message>
      <source>The &amp;fewest moves that win the deal</source>
      <translation>赢下牌局的最少步数(&amp;F)</translation>
    </message>
    <message>
      <source>The best known is {fewest}</source>
      <translation>已知最佳 {fewest} 步</translation>
    </message>
    <message>
      <source>The best move often sends nothing home. It makes room for the move after it.</source>
      <translation>最好的一步往往不让任何牌归位，而是为下一步腾出位置。</translation>
    </message>
    <message>
      <source>The blank lines do not show which columns are empty. Start each column with a colon</source>
      <translation>无法从空行看出哪些列是空的。请在每列开头加冒号</translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n column(s).</source>
      <translation>
        <numerusform>所有牌正面朝上，发成 %n 列。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The cards are dealt face up into %n row(s).</source>
      <translation>
        <numerusform>所有牌正面朝上，发成 %n 排。</numerusform>
      </translation>
    </message>
    <message>
      <source>The cards as they lie now, as text.</source>
      <translation>当前的局面，文本形式。</translation>
    </message>
    <message>
      <source>The cards here are not written as a board. Give each column a line, such as ': JD 10H 2S'</source>
      <translation>这些牌没有按局面的格式书写。请每列写一行，例如“: JD 10H 2S”</translation>
    </message>
    <message>
      <source>The cards lie as they did before that move.</source>
      <translation>现在显示的是走那一步之前的局面。</translation>
    </message>
    <message>
      <source>The cards of the deck “{name}” are too narrow or too wide for the table.</source>
      <translation>牌组“{name}”的牌太窄或太宽，不适合牌桌。</translation>
    </message>
    <message>
      <source>The cards on the {card} are out of order, so it cannot move</source>
      <translation>{card} 上面的牌没有按顺序叠放，所以它不能移动</translation>
    </message>
    <message>
      <source>The cards on the {king} hide nothing. The others shut in the {low}.</source>
      <translation>{king} 上的牌没有挡住别的牌，另一串却困住了 {low}。</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>计时已停止。</translation>
    </message>
    <message>
      <source>The course</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>The course of {game}</source>
      <translation>“{game}”的课程</translation>
    </message>
    <message>
      <source>The course, puzzles and your own mistakes</source>
      <translation>课程、谜题和你自己的失误</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>开局</translation>
    </message>
    <message>
      <source>The deal and its moves, to open again later.</source>
      <translation>牌局及其走法，以后可以再打开。</translation>
    </message>
    <message>
      <source>The deal is won. The puzzle ends today's round.</source>
      <translation>牌局已赢下。做完谜题，今日任务就完成了。</translation>
    </message>
    <message>
      <source>The deal often leaves a short row. Empty it first, and use it to sort the long ones.</source>
      <translation>发牌后常有一排较短。先清空它，再用它整理较长的几排。</translation>
    </message>
    <message numerus="yes">
      <source>The deal puts %n card(s) into the cells.</source>
      <translation>
        <numerusform>发牌时会把 %n 张牌放入暂存格。</numerusform>
      </translation>
    </message>
    <message>
      <source>The deals go from easy to hard. Play them in any order.</source>
      <translation>各关由易到难，可以按任意顺序玩。</translation>
    </message>
    <message>
      <source>The deck “{name}” cannot be read: {reason}.</source>
      <translation>无法读取牌组“{name}”：{reason}。</translation>
    </message>
    <message>
      <source>The deck “{name}” could not be drawn.</source>
      <translation>无法绘制牌组“{name}”。</translation>
    </message>
    <message>
      <source>The deck “{name}” holds pictures that are damaged, or neither PNG nor JPEG.</source>
      <translation>牌组“{name}”中有图片已损坏，或不是 PNG 或 JPEG 格式。</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be read.</source>
      <translation>牌组“{name}”已损坏：文件无法读取。</translation>
    </message>
    <message>
      <source>The deck “{name}” is damaged: its file cannot be unpacked.</source>
      <translation>牌组“{name}”已损坏：文件无法解压。</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” is incomplete: it lacks %n card(s), such as the {card}.</source>
      <translation>
        <numerusform>牌组“{name}”不完整：缺少 %n 张牌，例如 {card}。</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: it lacks the {card}.</source>
      <translation>牌组“{name}”不完整：缺少 {card}。</translation>
    </message>
    <message>
      <source>The deck “{name}” is incomplete: its file “{file}” is missing.</source>
      <translation>牌组“{name}”不完整：缺少文件“{file}”。</translation>
    </message>
    <message>
      <source>The deck “{name}” is no longer in the folder “{folder}”.</source>
      <translation>牌组“{name}”已不在文件夹“{folder}”中。</translation>
    </message>
    <message>
      <source>The deck “{name}” is not on this computer.</source>
      <translation>这台电脑上没有牌组“{name}”。</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its file has more than {limit} MB.</source>
      <translation>牌组“{name}”太大：文件超过 {limit} MB。</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: its pictures have more than {limit} megapixels.</source>
      <translation>牌组“{name}”太大：图片超过 {limit} 百万像素。</translation>
    </message>
    <message>
      <source>The deck “{name}” is too large: unpacked, it has more than {limit} MB.</source>
      <translation>牌组“{name}”太大：解压后超过 {limit} MB。</translation>
    </message>
    <message>
      <source>The deck “{name}” takes its pictures from other files, which Baker does not open.</source>
      <translation>牌组“{name}”的图片来自其他文件，Baker 不会打开这些文件。</translation>
    </message>
    <message numerus="yes">
      <source>The deck “{name}” takes more than %n second(s) to draw.</source>
      <translation>
        <numerusform>绘制牌组“{name}”的时间超过 %n 秒。</numerusform>
      </translation>
    </message>
    <message>
      <source>The deck's own</source>
      <comment>back</comment>
      <translation>牌组自带</translation>
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>详细信息见 {path}</translation>
    </message>
    <message>
      <source>The fewest is {fewest}</source>
      <translation>最少 {fewest} 步</translation>
    </message>
    <message>
      <source>The files are in {folder}</source>
      <translation>文件位于 {folder}</translation>
    </message>
    <message>
      <source>The four spaces beside the home piles are cells. Each holds any one card. Put the {card} in a cell to free the {ace}.</source>
      <translation>基础堆旁的四个空位是暂存格，每个能放任意一张牌。把 {card} 放入暂存格，露出 {ace}。</translation>
    </message>
    <message>
      <source>The game also has to stay winnable.</source>
      <translation>同时还必须保持有解。</translation>
    </message>
    <message>
      <source>The game can still be won.</source>
      <translation>本局仍然有解。</translation>
    </message>
    <message>
      <source>The game cannot be won from here.</source>
      <translation>从这里起本局无解。</translation>
    </message>
    <message>
      <source>The game is lost</source>
      <translation>本局已无解</translation>
    </message>
    <message>
      <source>The game is lost: no more cards can go home.</source>
      <translation>本局已无解：再也没有牌能归位了。</translation>
    </message>
    <message>
      <source>The game is lost: the cells are full, and no card can move. Undo is always free, so take the move back.</source>
      <translation>本局已无解：暂存格已满，没有牌能移动。撤销没有任何代价，撤销这一步吧。</translation>
    </message>
    <message>
      <source>The game is lost: the {ten} needed that Jack, and the other three lie under it. Undo is always free, so take the move back.</source>
      <translation>本局已无解：{ten} 需要那张 J，而另外三张 J 都压在 {ten} 下面。撤销没有任何代价，撤销这一步吧。</translation>
    </message>
    <message>
      <source>The game is paused</source>
      <translation>对局已暂停</translation>
    </message>
    <message numerus="yes">
      <source>The game starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>开局时已有 %n 张 A 归位。</numerusform>
      </translation>
    </message>
    <message>
      <source>The game, move by move</source>
      <translation>本局的每一步</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>The indent could be a margin or an empty first column. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>无法确定缩进是页边空白还是空的第一列。请在每列开头加冒号，或在各行上方写出列号</translation>
    </message>
    <message>
      <source>The moves under the board were left out. {fault}</source>
      <translation>已略去局面下方的走法。{fault}</translation>
    </message>
    <message>
      <source>The ne&amp;xt card to go home in each suit</source>
      <translation>各花色下一张该归位的牌(&amp;X)</translation>
    </message>
    <message>
      <source>The next card replaces this {card}.</source>
      <translation>下一张牌将替换这张 {card}。</translation>
    </message>
    <message>
      <source>The next deal number</source>
      <translation>下一个编号的牌局</translation>
    </message>
    <message>
      <source>The numbered cards move in that order.</source>
      <translation>标有数字的牌按数字顺序移动。</translation>
    </message>
    <message>
      <source>The position being set up</source>
      <translation>正在摆的局面</translation>
    </message>
    <message>
      <source>The rest went home by itself. Now look for the same idea in three puzzles. Where one limits your moves, you have none to spare.</source>
      <translation>其余的牌自动归位了。现在到三道谜题里找找同样的思路。如果题目限定步数，就一步也不能浪费。</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>The run from the {run} has three cards, and one free cell lets only two move. So first the {card} leaves its cell.</source>
      <translation>从 {run} 起的连牌有三张，而一个空暂存格只够移动两张。所以先把 {card} 移出暂存格。</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty column.</source>
      <translation>等 {card} 移到空列之后再走这一步，就能赢。</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} has gone to an empty row.</source>
      <translation>等 {card} 移到空排之后再走这一步，就能赢。</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is home.</source>
      <translation>等 {card} 归位之后再走这一步，就能赢。</translation>
    </message>
    <message>
      <source>The same move can win later, once the {card} is on the {host}.</source>
      <translation>等 {card} 移到 {host} 上之后再走这一步，就能赢。</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>求解器已编译。</translation>
    </message>
    <message>
      <source>The solver is not running, so there is no daily deal</source>
      <translation>求解器未运行，所以没有每日牌局</translation>
    </message>
    <message>
      <source>The solver is not running, so this deal is unchecked</source>
      <translation>求解器未运行，所以这个牌局未经检查</translation>
    </message>
    <message>
      <source>The solver is not running, so your games cannot be searched.</source>
      <translation>求解器未运行，所以无法搜索你的对局。</translation>
    </message>
    <message>
      <source>The solver is not running, so your own puzzles cannot be made.</source>
      <translation>求解器未运行，所以无法生成实战谜题。</translation>
    </message>
    <message>
      <source>The solver runs interpreted, which is much slower.</source>
      <translation>求解器以解释方式运行，速度慢得多。</translation>
    </message>
    <message>
      <source>The text is as large as this window allows</source>
      <translation>文字已是此窗口能容纳的最大尺寸</translation>
    </message>
    <message>
      <source>The text is at its smallest</source>
      <translation>文字已是最小尺寸</translation>
    </message>
    <message>
      <source>The ti&amp;mer</source>
      <translation>计时器(&amp;M)</translation>
    </message>
    <message>
      <source>The tour of {game}</source>
      <translation>“{game}”闯关</translation>
    </message>
    <message>
      <source>The translations are model-translated, and not yet read by a native speaker.</source>
      <translation>译文由模型翻译，尚未经母语人士审读。</translation>
    </message>
    <message>
      <source>The variable BAKER_DATA_DIR has chosen this folder.</source>
      <translation>此文件夹由变量 BAKER_DATA_DIR 指定。</translation>
    </message>
    <message>
      <source>The window's size</source>
      <translation>窗口大小</translation>
    </message>
    <message>
      <source>The {blocker} covers the {low}, and fits on no card that is free. Moving the {card} sends nothing home, but it uncovers the {next}.</source>
      <translation>{blocker} 压着 {low}，又接不到任何露出的牌上。移动 {card} 不会让牌归位，却能露出 {next}。</translation>
    </message>
    <message>
      <source>The {card} buries the {buried}.</source>
      <translation>{card} 压住了 {buried}。</translation>
    </message>
    <message>
      <source>The {card} buries the {goal}, and blocks its way home.</source>
      <translation>{card} 压住了 {goal}，挡住了它归位的路。</translation>
    </message>
    <message>
      <source>The {card} buries the {guest}, which could have gone on the {host}.</source>
      <translation>{card} 压住了 {guest}，而后者本可以移到 {host} 上。</translation>
    </message>
    <message>
      <source>The {card} buries the {host}, which could have taken the {guest}.</source>
      <translation>{card} 压住了 {host}，而后者本可以接住 {guest}。</translation>
    </message>
    <message>
      <source>The {card} can now leave only for a black 9, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>现在 {card} 要出来，只能移到黑色的 9 上、移到空列或归位。暂存格很快就会用完，所以放牌之前先想好它怎么出来。</translation>
    </message>
    <message>
      <source>The {card} can now leave only for the {host}, an empty column or home. Cells fill quickly, so know how a card will get out before you put it in.</source>
      <translation>现在 {card} 要出来，只能移到 {host} 上、移到空列或归位。暂存格很快就会用完，所以放牌之前先想好它怎么出来。</translation>
    </message>
    <message>
      <source>The {card} cannot be home while the {lower} is on the table.</source>
      <translation>{lower} 还在牌桌上，{card} 就不可能已归位。</translation>
    </message>
    <message>
      <source>The {card} could have gone on the {host} instead.</source>
      <translation>{card} 本可以改放到 {host} 上。</translation>
    </message>
    <message>
      <source>The {card} could have gone to a cell instead.</source>
      <translation>{card} 本可以改放到暂存格。</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty column instead.</source>
      <translation>{card} 本可以改放到空列。</translation>
    </message>
    <message>
      <source>The {card} could have gone to an empty row instead.</source>
      <translation>{card} 本可以改放到空排。</translation>
    </message>
    <message>
      <source>The {card} could have stayed where it was, and gone home from there.</source>
      <translation>{card} 本可以留在原处，直接从那里归位。</translation>
    </message>
    <message>
      <source>The {card} could have waited, and gone straight onto the {host}.</source>
      <translation>{card} 本可以先等一等，再直接移到 {host} 上。</translation>
    </message>
    <message>
      <source>The {card} did not have to move yet.</source>
      <translation>{card} 当时还不必移动。</translation>
    </message>
    <message>
      <source>The {card} did not have to move.</source>
      <translation>{card} 本来不必移动。</translation>
    </message>
    <message>
      <source>The {card} fits on the {host} and on the {other}. But the {other} lies on the {low}, which has to go home sooner. So the {card} goes on the {host}.</source>
      <translation>{card} 既能放到 {host} 上，也能放到 {other} 上。但 {other} 压着需要更早归位的 {low}，所以把 {card} 接到 {host} 上。</translation>
    </message>
    <message>
      <source>The {card} followed by itself. A card flies home once no other card could need to lie on it.</source>
      <translation>{card} 自动跟着归位了。一旦没有别的牌需要接在它上面，牌就会自动归位。</translation>
    </message>
    <message>
      <source>The {card} followed by itself. In this game a card flies home as soon as it can.</source>
      <translation>{card} 自动跟着归位了。在本游戏中，牌一旦能归位就会自动归位。</translation>
    </message>
    <message>
      <source>The {card} follows it, and uncovers the {next}.</source>
      <translation>{card} 跟着归位，露出 {next}。</translation>
    </message>
    <message>
      <source>The {card} has nowhere to go</source>
      <translation>{card} 无处可去</translation>
    </message>
    <message>
      <source>The {card} has to go home first</source>
      <translation>{card} 必须先归位</translation>
    </message>
    <message>
      <source>The {card} is covered</source>
      <translation>{card} 被压住了</translation>
    </message>
    <message>
      <source>The {card} is covered. Only a row's outer card can move</source>
      <translation>{card} 被压住了。每排只有最外侧的牌能移动</translation>
    </message>
    <message>
      <source>The {card} is home, and the game can still be won.</source>
      <translation>{card} 已归位，本局仍然有解。</translation>
    </message>
    <message>
      <source>The {card} is home, but the game cannot be won.</source>
      <translation>{card} 已归位，但本局已无解。</translation>
    </message>
    <message>
      <source>The {card} is home.</source>
      <translation>{card} 已归位。</translation>
    </message>
    <message>
      <source>The {card} is home. One empty column often opens the whole table.</source>
      <translation>{card} 已归位。一个空列常常能盘活全局。</translation>
    </message>
    <message>
      <source>The {card} is left, and can go on its home pile.</source>
      <translation>还剩 {card}，它可以放入基础堆。</translation>
    </message>
    <message>
      <source>The {card} is no longer needed on the table.</source>
      <translation>牌桌上已不再需要 {card}。</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another column</source>
      <translation>{card} 不在另一列的末尾</translation>
    </message>
    <message>
      <source>The {card} is not at the end of another row</source>
      <translation>{card} 不在另一排的最外侧</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, a King that can never move.</source>
      <translation>{card} 被 {holder} 压死了，这张 K 永远无法移动。</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, and no card that could take the {holder} can be uncovered.</source>
      <translation>{card} 被 {holder} 压死了，而能接住 {holder} 的牌都无法露出来。</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which has no card left to go on.</source>
      <translation>{card} 被 {holder} 压死了：已经没有牌能接住 {holder}。</translation>
    </message>
    <message>
      <source>The {card} is trapped under the {holder}, which no sequence of moves can free.</source>
      <translation>{card} 被 {holder} 压死了：无论怎么走，{holder} 都移不开。</translation>
    </message>
    <message>
      <source>The {card} moves on to the {host}. Only now is the {held} free to go.</source>
      <translation>{card} 再移到 {host} 上。到这时 {held} 才可以归位。</translation>
    </message>
    <message>
      <source>The {card} need not wait for the other suits. Sending it home uncovers the {next}.</source>
      <translation>{card} 不必等其他花色。让它归位就能露出 {next}。</translation>
    </message>
    <message>
      <source>The {card} stayed, because a 2 might still need it. Whether it goes home now is your choice. Send it.</source>
      <translation>{card} 留了下来，因为可能还有 2 需要它。现在是否归位由你决定。这次请让它归位。</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower</source>
      <translation>{card} 上只能接点数小 1 的牌</translation>
    </message>
    <message>
      <source>The {card} takes only a card one rank lower, of the other colour</source>
      <translation>{card} 上只能接颜色不同且点数小 1 的牌</translation>
    </message>
    <message>
      <source>The {card} takes only the next lower card of its own suit</source>
      <translation>{card} 上只能接同花色且点数小 1 的牌</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a column for the {goal}.</source>
      <translation>{card} 占了一个暂存格，那里本可以放 {guest}，好为 {goal} 清空一列。</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to empty a row for the {goal}.</source>
      <translation>{card} 占了一个暂存格，那里本可以放 {guest}，好为 {goal} 清空一排。</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card} 占了一个暂存格，那里本可以放 {guest}，好挖出 {goal}。</translation>
    </message>
    <message>
      <source>The {card} uses up a cell that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card} 占了一个暂存格，那里本可以放 {guest}，好让 {goal} 归位。</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty column.</source>
      <translation>{card} 占了一个暂存格，暂时出不来：K 需要空列。</translation>
    </message>
    <message>
      <source>The {card} uses up a cell, with no way out for now: a King needs an empty row.</source>
      <translation>{card} 占了一个暂存格，暂时出不来：K 需要空排。</translation>
    </message>
    <message numerus="yes">
      <source>The {card} uses up a cell, with no way out for now: the {host}, which could take it, is under %n card(s).</source>
      <translation>
        <numerusform>{card} 占了一个暂存格，暂时出不来：能接住它的 {host} 上面压着 %n 张牌。</numerusform>
      </translation>
    </message>
    <message>
      <source>The {card} uses up a cell.</source>
      <translation>{card} 占了一个暂存格。</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card} 占了一个空列，那里本可以放 {guest}，好挖出 {goal}。</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card} 占了一个空列，那里本可以放 {guest}，好让 {goal} 归位。</translation>
    </message>
    <message>
      <source>The {card} uses up an empty column.</source>
      <translation>{card} 占了一个空列。</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get at the {goal}.</source>
      <translation>{card} 占了一个空排，那里本可以放 {guest}，好挖出 {goal}。</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row that could have taken the {guest}, to get the {goal} home.</source>
      <translation>{card} 占了一个空排，那里本可以放 {guest}，好让 {goal} 归位。</translation>
    </message>
    <message>
      <source>The {card} uses up an empty row.</source>
      <translation>{card} 占了一个空排。</translation>
    </message>
    <message>
      <source>The {card} uses up the last free cell.</source>
      <translation>{card} 占了最后一个空暂存格。</translation>
    </message>
    <message>
      <source>The {card} uses up the room for moving the {guest} with the cards on it.</source>
      <translation>{card} 占用了空间，使 {guest} 无法连同上面的牌一起移动。</translation>
    </message>
    <message>
      <source>The {card} waits for the {host}, which lies under two cards.</source>
      <translation>{card} 在等 {host}，而后者上面压着两张牌。</translation>
    </message>
    <message>
      <source>The {card} was still of use on the table: it could have taken the {guest}.</source>
      <translation>{card} 留在牌桌上还有用：它本可以接住 {guest}。</translation>
    </message>
    <message>
      <source>The {card} went home too soon. Every win first puts a card on it, such as the {guest}.</source>
      <translation>{card} 归位太早了。任何解法都要先在它上面接一张牌，例如 {guest}。</translation>
    </message>
    <message>
      <source>The {guest} needed the {host} to move onto.</source>
      <translation>{guest} 本来需要移到 {host} 上。</translation>
    </message>
    <message>
      <source>The {high} cannot go home before the {low}, so it needs another place first.</source>
      <translation>{high} 不能先于 {low} 归位，所以得先给它另找位置。</translation>
    </message>
    <message>
      <source>The {host} could go home, but that would lose: the {card} needs it, to get off the {low}.</source>
      <translation>{host} 可以归位，但那样会输：{card} 要接到它上面，才能从 {low} 上移开。</translation>
    </message>
    <message>
      <source>The {host} is kept free for the {card}.</source>
      <translation>{host} 要留着接 {card}。</translation>
    </message>
    <message>
      <source>The {host} is kept free to go home.</source>
      <translation>{host} 不被压住，才好归位。</translation>
    </message>
    <message>
      <source>The {jack} can go home, and the {ten} covers the {nine}. Which of the two should move first? If you are stuck, choose Hint.</source>
      <translation>{jack} 可以归位，而 {ten} 压着 {nine}。这两张该先走哪一张？想不出来就点“提示”。</translation>
    </message>
    <message>
      <source>Then the {card} can go home.</source>
      <translation>随后 {card} 就能归位。</translation>
    </message>
    <message>
      <source>There are no cards here, so this is not a board</source>
      <translation>这里没有牌，所以不是一个局面</translation>
    </message>
    <message>
      <source>There are no moves to copy yet</source>
      <translation>还没有可复制的走法</translation>
    </message>
    <message>
      <source>There are not that many cards in '{pile}'</source>
      <translation>“{pile}”中没有那么多牌</translation>
    </message>
    <message>
      <source>There is no card in '{pile}'</source>
      <translation>“{pile}”中没有牌</translation>
    </message>
    <message>
      <source>There is no game called '{name}'. The games are {games}</source>
      <translation>没有名为“{name}”的游戏。现有游戏：{games}</translation>
    </message>
    <message>
      <source>There the {host} can take the {card} without burying the {buried}.</source>
      <translation>{host} 在那里能接 {card}，又不会压住 {buried}。</translation>
    </message>
    <message>
      <source>These are house rules. They have their own saved game and statistics, and no daily deal or difficulty.</source>
      <translation>这是自定规则。它有单独的存档和统计，没有每日牌局，也不分难度。</translation>
    </message>
    <message>
      <source>These are the game's usual rules.</source>
      <translation>这就是本游戏的常规规则。</translation>
    </message>
    <message>
      <source>These can make a win count as helped</source>
      <translation>使用这些功能可能算作辅助</translation>
    </message>
    <message>
      <source>These lines could be rows or columns. Start each column with a colon, or write the columns' numbers above the rows</source>
      <translation>无法确定这些文字是按行还是按列写的。请在每列开头加冒号，或在各行上方写出列号</translation>
    </message>
    <message>
      <source>These moves are not counted, and Settings can turn them off. When every card left can go home, the game finishes itself.</source>
      <translation>这些移动不计步数，可以在“设置”中关闭。剩下的牌都能归位时，对局会自动完成。</translation>
    </message>
    <message>
      <source>These moves do not fit deal {number} of {game}.</source>
      <translation>这些走法与“{game}”的牌局 {number} 不符。</translation>
    </message>
    <message>
      <source>These moves do not fit the game on the table.</source>
      <translation>这些走法与牌桌上的对局不符。</translation>
    </message>
    <message>
      <source>These moves for deal {number} cannot be read.</source>
      <translation>无法读取牌局 {number} 的这些走法。</translation>
    </message>
    <message>
      <source>These rules have their own saved game and statistics, and no daily deal.</source>
      <translation>这套规则有单独的存档和统计，没有每日牌局。</translation>
    </message>
    <message>
      <source>They cannot move together, so they tend to stay until they can go home.</source>
      <translation>这些牌不能一起移动，所以往往要留在原处直到归位。</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>思考中</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>思考中…</translation>
    </message>
    <message>
      <source>This board cannot be played.</source>
      <translation>这个局面无法开始。</translation>
    </message>
    <message>
      <source>This board fits several games.</source>
      <translation>这个局面适用于多个游戏。</translation>
    </message>
    <message>
      <source>This board has no deal number, so it has no link. Save the game as a file instead</source>
      <translation>这个局面没有牌局编号，所以没有链接。请把对局保存为文件</translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the best known.</source>
      <translation>
        <numerusform>此局面可用 %n 步获胜，这是已知最佳。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This can be won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>此局面可用 %n 步获胜，这已是最少步数。</numerusform>
      </translation>
    </message>
    <message>
      <source>This can be won.</source>
      <translation>此局面有解。</translation>
    </message>
    <message>
      <source>This can still be won</source>
      <translation>仍然有解</translation>
    </message>
    <message>
      <source>This cannot be won.</source>
      <translation>此局面无解。</translation>
    </message>
    <message>
      <source>This could never be won, whatever was played.</source>
      <translation>无论怎么走，这一局从一开始就无解。</translation>
    </message>
    <message>
      <source>This deal cannot be played.</source>
      <translation>这个牌局无法开始。</translation>
    </message>
    <message>
      <source>This deal cannot be won</source>
      <translation>这个牌局无解</translation>
    </message>
    <message>
      <source>This deal could never be won, so your streak is safe.</source>
      <translation>这个牌局从一开始就无解，所以不影响你的连胜。</translation>
    </message>
    <message>
      <source>This game can still be won.</source>
      <translation>本局仍然有解。</translation>
    </message>
    <message>
      <source>This game cannot be studied.</source>
      <translation>这一局无法复盘。</translation>
    </message>
    <message>
      <source>This game could still have been won.</source>
      <translation>这一局本来还能赢。</translation>
    </message>
    <message>
      <source>This game has no cells</source>
      <translation>本游戏没有暂存格</translation>
    </message>
    <message>
      <source>This game has no column or cell '{pile}'</source>
      <translation>本游戏没有名为“{pile}”的列或暂存格</translation>
    </message>
    <message>
      <source>This game is too long to share. The limit is {limit} moves</source>
      <translation>本局太长，无法分享。最多 {limit} 步</translation>
    </message>
    <message>
      <source>This is not a text file. Baker reads boards and moves as plain text, and cannot open documents, pictures or the saved games of other programs</source>
      <translation>这不是文本文件。Baker 只读取纯文本的局面和走法，无法打开文档、图片或其他程序保存的对局</translation>
    </message>
    <message>
      <source>This is over 4 MiB or 200,000 lines, too large to be a board or a game</source>
      <translation>内容超过 4 MiB 或 200,000 行，太大，不会是局面或对局</translation>
    </message>
    <message>
      <source>This link cannot be opened.</source>
      <translation>无法打开这个链接。</translation>
    </message>
    <message>
      <source>This link has moves, but no deal to play them in</source>
      <translation>这个链接含有走法，却没有对应的牌局</translation>
    </message>
    <message>
      <source>This list is too long. The limit is {limit} moves</source>
      <translation>列表太长，最多 {limit} 步</translation>
    </message>
    <message>
      <source>This position can still be won</source>
      <translation>当前局面仍然有解</translation>
    </message>
    <message>
      <source>This puzzle is rated {rating}.</source>
      <translation>这道谜题的等级分是 {rating}。</translation>
    </message>
    <message>
      <source>Those are all the rules. In any game, Hint shows a good move and says why, and Undo is free. Now finish one game by yourself.</source>
      <translation>规则就这些。在任何对局中，“提示”都会给出一步好的走法并说明理由，撤销也没有代价。现在自己把一局走完吧。</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>花砖</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>用时</translation>
    </message>
    <message>
      <source>Time to win</source>
      <translation>获胜用时</translation>
    </message>
    <message>
      <source>To find a card, point at a home pile or tap it: the card that it needs next lights up. Or type a rank, such as 7 or Q. Neither counts as help.</source>
      <translation>想找某张牌，可以指向或点一下基础堆，它需要的下一张牌就会高亮。也可以键入点数，如 7 或 Q。这两种做法都不算辅助。</translation>
    </message>
    <message>
      <source>To play on two computers, choose the same synced folder on both. Your games join any that are there.</source>
      <translation>要在两台电脑上玩，请在两边选择同一个同步文件夹。你的对局会与其中已有的对局合并。</translation>
    </message>
    <message>
      <source>To send home every card that can go, double-tap a home pile or press S</source>
      <translation>双击基础堆或按 S，可让能归位的牌全部归位</translation>
    </message>
    <message>
      <source>To set up a position, click or drag the cards, or type them: 7H, 10S, QD.</source>
      <translation>要摆局面，可以单击或拖动牌，也可以直接输入：7H、10S、QD。</translation>
    </message>
    <message>
      <source>To the end</source>
      <translation>跳到最后</translation>
    </message>
    <message>
      <source>To the first or the last column or row</source>
      <translation>到第一列（排）或最后一列（排）</translation>
    </message>
    <message>
      <source>To the start</source>
      <translation>回到开局</translation>
    </message>
    <message>
      <source>To&amp;day's Round</source>
      <translation>今日任务(&amp;D)</translation>
    </message>
    <message>
      <source>Today's deal of this game</source>
      <translation>本游戏今天的每日牌局</translation>
    </message>
    <message>
      <source>Today's round</source>
      <translation>今日任务</translation>
    </message>
    <message>
      <source>Today's round is done. There is a new one tomorrow.</source>
      <translation>今日任务已完成。明天还有新的。</translation>
    </message>
    <message>
      <source>Today's round is one of these deals, and then the puzzle. Everyone gets the same.</source>
      <translation>今日任务：先赢下其中一个牌局，再做谜题。所有人拿到的都一样。</translation>
    </message>
    <message>
      <source>Today's round is waiting. The tours and the games are here too</source>
      <translation>今日任务在等你。闯关和各种游戏也在这里</translation>
    </message>
    <message>
      <source>Today's round, the tours and the games</source>
      <translation>今日任务、闯关和各种游戏</translation>
    </message>
    <message>
      <source>Today, {date}: {state}</source>
      <translation>今天，{date}：{state}</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>工具栏</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Totals, streaks and the list of past games start again from nothing. The tours keep their stars.</source>
      <translation>总计、连胜和历史对局都将清零。闯关的星星会保留。</translation>
    </message>
    <message>
      <source>Tour</source>
      <translation>闯关</translation>
    </message>
    <message>
      <source>Tour {place}</source>
      <comment>the place of a deal in it</comment>
      <translation>第 {place} 关</translation>
    </message>
    <message>
      <source>Tours</source>
      <translation>闯关</translation>
    </message>
    <message>
      <source>Tried</source>
      <translation>尝试过</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
    <message>
      <source>Try for the second star</source>
      <translation>争取第二颗星</translation>
    </message>
    <message>
      <source>Try for the third star</source>
      <translation>争取第三颗星</translation>
    </message>
    <message>
      <source>Try it yourself</source>
      <translation>自己试试</translation>
    </message>
    <message>
      <source>Try moves out with Undo</source>
      <translation>用“撤销”试走</translation>
    </message>
    <message>
      <source>Two-cell FreeCell</source>
      <translation>两格空当接龙</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next column. Delete takes a card off.</source>
      <translation>输入一张牌，例如 7H。按 Enter 开始下一列，按 Delete 拿掉一张牌。</translation>
    </message>
    <message>
      <source>Type a card, such as 7H. Enter starts the next row. Delete takes a card off.</source>
      <translation>输入一张牌，例如 7H。按 Enter 开始下一排，按 Delete 拿掉一张牌。</translation>
    </message>
    <message>
      <source>Type a rank, then C, D, H or S for its suit.</source>
      <translation>先输入点数，再输入花色：C（梅花）、D（方块）、H（红桃）或 S（黑桃）。</translation>
    </message>
    <message numerus="yes">
      <source>Typically {now} in your last %n win(s) without help, and {before} before that.</source>
      <translation>
        <numerusform>最近 %n 局无辅助获胜中，通常为 {now}，此前为 {before}。</numerusform>
      </translation>
    </message>
    <message>
      <source>Uncover the {card}</source>
      <translation>露出 {card}</translation>
    </message>
    <message>
      <source>Uncovers the {card}, which has to move too.</source>
      <translation>露出 {card}，它也需要移走。</translation>
    </message>
    <message>
      <source>Uncovers the {card}.</source>
      <translation>露出 {card}。</translation>
    </message>
    <message>
      <source>Uncovers the {host} to take the {card}.</source>
      <translation>露出 {host} 来接 {card}。</translation>
    </message>
    <message>
      <source>Under way</source>
      <translation>进行中</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo is free, and never counts as help.</source>
      <translation>撤销没有代价，也从不算作辅助。</translation>
    </message>
    <message numerus="yes">
      <source>Undo was used %n time(s)</source>
      <translation>
        <numerusform>撤销了 %n 次</numerusform>
      </translation>
    </message>
    <message>
      <source>Undone: {move}</source>
      <translation>已撤销：{move}</translation>
    </message>
    <message>
      <source>Unlike in Klondike, a card goes only on the next higher card of its own suit. Put the {card} on the {host}.</source>
      <translation>与经典纸牌（Klondike）不同，牌只能接在同花色且点数大 1 的牌上。把 {card} 放到 {host} 上。</translation>
    </message>
    <message>
      <source>Unlike in Klondike, colour does not matter: a card goes on any card one rank higher. Only the last card of a column can move. Put the {card} on the {host} to free the {ace}.</source>
      <translation>与经典纸牌（Klondike）不同，这里不论颜色：牌可以接在任何点数大 1 的牌上。每列只有末尾的牌能移动。把 {card} 放到 {host} 上，露出 {ace}。</translation>
    </message>
    <message>
      <source>Unwinnable deal</source>
      <translation>牌局无解</translation>
    </message>
    <message>
      <source>Up or down a column, then to the next pile</source>
      <translation>沿一列上下移动，再到下一个牌堆</translation>
    </message>
    <message>
      <source>Value an empty column above a cell</source>
      <translation>空列比暂存格更宝贵</translation>
    </message>
    <message>
      <source>Waiting for you</source>
      <translation>等你继续</translation>
    </message>
    <message>
      <source>Walnut</source>
      <translation>胡桃木</translation>
    </message>
    <message>
      <source>Warm-up {number} of {count}</source>
      <translation>热身第 {number} 题，共 {count} 题</translation>
    </message>
    <message>
      <source>Warm-ups are not rated. They show Baker where to start you.</source>
      <translation>热身题不计等级分，只是让 Baker 知道该让你从哪里起步。</translation>
    </message>
    <message>
      <source>Weak: {solved} of {tried}</source>
      <translation>薄弱：{solved} / {tried}</translation>
    </message>
    <message>
      <source>Well above your rating</source>
      <translation>远高于你的等级分</translation>
    </message>
    <message>
      <source>Well below your rating</source>
      <translation>远低于你的等级分</translation>
    </message>
    <message>
      <source>Well seen</source>
      <translation>好眼力</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>成绩怎么算</translation>
    </message>
    <message>
      <source>What every answer needs: {ideas}.</source>
      <translation>每种答案都要用到：{ideas}。</translation>
    </message>
    <message>
      <source>Wheat</source>
      <translation>麦穗</translation>
    </message>
    <message>
      <source>When a card fits in two places, choose the one that hides nothing you need.</source>
      <translation>一张牌有两处可放时，选不会压住有用牌的那一处。</translation>
    </message>
    <message>
      <source>When a card waits</source>
      <translation>牌何时会留下</translation>
    </message>
    <message>
      <source>When a move loses a game, it becomes a puzzle here.</source>
      <translation>走出败着后，它会变成这里的一道谜题。</translation>
    </message>
    <message>
      <source>When no more cards can go home, Baker says so, and offers to go back to where the game could still be won. For easier deals, click the game's name.</source>
      <translation>再也没有牌能归位时，Baker 会告诉你，并让你选择回溯到仍然有解的地方。想玩容易些的牌局，请点游戏名称。</translation>
    </message>
    <message>
      <source>When this is off, one click selects a card and a second places it.</source>
      <translation>关闭后，第一次单击选中牌，第二次单击放下。</translation>
    </message>
    <message>
      <source>When you are stuck</source>
      <translation>卡住的时候</translation>
    </message>
    <message>
      <source>Whether the &amp;game can still be won</source>
      <translation>本局是否仍然有解(&amp;G)</translation>
    </message>
    <message>
      <source>Which game?</source>
      <translation>玩哪个游戏？</translation>
    </message>
    <message>
      <source>Which {card} is the wrong one?</source>
      <translation>哪一张 {card} 是错的？</translation>
    </message>
    <message>
      <source>Whoever opens it in Baker gets the same puzzle.</source>
      <translation>任何人在 Baker 中打开它，都会得到同一道谜题。</translation>
    </message>
    <message>
      <source>Why cards fly home</source>
      <translation>牌为什么会自动归位</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>为什么？</translation>
    </message>
    <message>
      <source>Win a deal, and its stars and moves will show here.</source>
      <translation>赢下一个牌局，这里就会显示它的星数和步数。</translation>
    </message>
    <message>
      <source>Win from here.</source>
      <translation>从这个局面赢下本局。</translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s) for three stars, or in {more} for two. Moves home are free.</source>
      <translation>
        <numerusform>%n 步获胜得三颗星，{more} 步内得两颗。归位不计步数。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win in %n move(s).</source>
      <translation>
        <numerusform>在 %n 步内获胜。</numerusform>
      </translation>
    </message>
    <message>
      <source>Win one of today's deals to start a streak.</source>
      <translation>赢下今天的任意一个牌局，即可开始连胜。</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>胜率</translation>
    </message>
    <message>
      <source>Winnable</source>
      <translation>有解</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>有解</translation>
    </message>
    <message numerus="yes">
      <source>Wins in %n</source>
      <translation>
        <numerusform>%n 步胜</numerusform>
      </translation>
    </message>
    <message>
      <source>Wins the game.</source>
      <translation>赢下本局。</translation>
    </message>
    <message numerus="yes">
      <source>With %n cell(s), it can be won from the start.</source>
      <translation>
        <numerusform>如果有 %n 个暂存格，这个牌局从头玩就有解。</numerusform>
      </translation>
    </message>
    <message>
      <source>With each cell in use, fewer cards can move together. With no free cell or empty column, only one card moves.</source>
      <translation>每占用一个暂存格，能一起移动的牌就少一些。没有空暂存格和空列时，只能移动一张牌。</translation>
    </message>
    <message>
      <source>With two cells free, all three cards go onto the {host}, and that frees the {low}.</source>
      <translation>有两个空暂存格，三张牌就能一起移到 {host} 上，露出 {low}。</translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), and no shorter win is known.</source>
      <translation>
        <numerusform>用 %n 步获胜，尚未发现更短的解法。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s), the fewest possible.</source>
      <translation>
        <numerusform>用 %n 步获胜，这已是最少步数。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s).</source>
      <translation>
        <numerusform>用 %n 步获胜。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The best known is {best}.</source>
      <translation>
        <numerusform>用 %n 步获胜。已知最佳是 {best} 步。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %n move(s). The fewest possible is {best}.</source>
      <translation>
        <numerusform>用 %n 步获胜。最少只需 {best} 步。</numerusform>
      </translation>
    </message>
    <message>
      <source>Won on a later day</source>
      <translation>补玩获胜</translation>
    </message>
    <message>
      <source>Won with help</source>
      <translation>辅助获胜</translation>
    </message>
    <message>
      <source>Won with help</source>
      <comment>a count of games</comment>
      <translation>辅助获胜</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>无辅助获胜</translation>
    </message>
    <message>
      <source>Won without help</source>
      <comment>a count of games</comment>
      <translation>无辅助获胜</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <translation>{played} 局 {won} 胜</translation>
    </message>
    <message>
      <source>Won! The {ten} needed the {jack}. Before you send a card home, ask whether another card still needs it.</source>
      <translation>赢了！{ten} 需要 {jack}。让一张牌归位之前，先想想是否还有别的牌需要它。</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all, and use it to reach the Aces.</source>
      <translation>动手之前先想好怎样清空一排，再用它挖出 A。</translation>
    </message>
    <message>
      <source>Work out how to empty a row before you move at all. Keep the home piles level, because a card that is home can no longer hold another.</source>
      <translation>动手之前先想好怎样清空一排。让各基础堆齐头并进，因为归位的牌就不能再用来接牌了。</translation>
    </message>
    <message>
      <source>Work towards getting the {card} home.</source>
      <translation>设法让 {card} 归位。</translation>
    </message>
    <message>
      <source>Working out whether this can be won</source>
      <translation>正在计算是否有解</translation>
    </message>
    <message>
      <source>You are getting closer to the fewest moves.</source>
      <translation>你正越来越接近最少步数。</translation>
    </message>
    <message>
      <source>You are holding steady.</source>
      <translation>你的发挥很稳定。</translation>
    </message>
    <message>
      <source>You are ready</source>
      <translation>可以开始了</translation>
    </message>
    <message>
      <source>You can try it again, without help, from the Learn page.</source>
      <translation>你可以到“学习”页，不用辅助再试一次。</translation>
    </message>
    <message numerus="yes">
      <source>You have %n cell(s).</source>
      <translation>
        <numerusform>你有 %n 个暂存格。</numerusform>
      </translation>
    </message>
    <message>
      <source>You have no cells.</source>
      <translation>你没有暂存格。</translation>
    </message>
    <message>
      <source>You have no move left.</source>
      <translation>你的步数用完了。</translation>
    </message>
    <message>
      <source>You have tried this one before</source>
      <translation>这道题你以前做过</translation>
    </message>
    <message>
      <source>You have tried this one before, so it does not change your rating</source>
      <translation>这道题你做过，所以不影响等级分</translation>
    </message>
    <message>
      <source>You have won every deal of the tour</source>
      <translation>你已闯过所有关卡</translation>
    </message>
    <message>
      <source>You have won this deal before, so your streak and your stars are safe.</source>
      <translation>这个牌局你已经赢过，所以不影响你的连胜和星星。</translation>
    </message>
    <message>
      <source>You kept clear of every move that loses.</source>
      <translation>你避开了所有败着。</translation>
    </message>
    <message>
      <source>You know all that you need for a whole game.</source>
      <translation>玩一整局所需的知识，你都学会了。</translation>
    </message>
    <message>
      <source>You left this one half played</source>
      <translation>这道题你上次没做完</translation>
    </message>
    <message>
      <source>You may need that place for another card.</source>
      <translation>那个位置也许要留给另一张牌。</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>你赢了！</translation>
    </message>
    <message>
      <source>You worked on a copy of this one, which counts as help</source>
      <translation>你在这道题的副本上试过，这算作辅助</translation>
    </message>
    <message>
      <source>Your best time and fewest moves come only from wins without help, at the first attempt at a deal.</source>
      <translation>最快用时和步数纪录只统计首次尝试某个牌局且未用辅助的获胜。</translation>
    </message>
    <message>
      <source>Your data</source>
      <translation>你的数据</translation>
    </message>
    <message>
      <source>Your data folder is missing. What you play now goes into it when it is back.</source>
      <translation>找不到你的数据文件夹。现在玩的内容会在它恢复后并入其中。</translation>
    </message>
    <message>
      <source>Your fewest moves yet</source>
      <translation>步数新纪录</translation>
    </message>
    <message>
      <source>Your first rating: {rating}</source>
      <translation>你的初始等级分：{rating}</translation>
    </message>
    <message>
      <source>Your first win at this level: {level}</source>
      <translation>你在“{level}”难度的首胜</translation>
    </message>
    <message>
      <source>Your first win in {game}</source>
      <translation>你在“{game}”中的首胜</translation>
    </message>
    <message>
      <source>Your game is saved.</source>
      <translation>你的对局已保存。</translation>
    </message>
    <message>
      <source>Your games are now kept in {folder}</source>
      <translation>你的对局现在保存在 {folder}</translation>
    </message>
    <message>
      <source>Your latest changes could not be saved.</source>
      <translation>最近的更改未能保存。</translation>
    </message>
    <message>
      <source>Your latest win at a first attempt took the fewest moves known.</source>
      <translation>你最近一次首次尝试即获胜，步数达到了已知最佳。</translation>
    </message>
    <message numerus="yes">
      <source>Your latest win at a first attempt was %n move(s) over the fewest known.</source>
      <translation>
        <numerusform>你最近一次首次尝试即获胜，比已知最佳多 %n 步。</numerusform>
      </translation>
    </message>
    <message>
      <source>Your losing moves</source>
      <translation>你的败着</translation>
    </message>
    <message>
      <source>Your mistakes</source>
      <translation>你的失误</translation>
    </message>
    <message>
      <source>Your other game waits as you left it.</source>
      <translation>你的另一局仍原样保留着。</translation>
    </message>
    <message>
      <source>Your own puzzle</source>
      <translation>实战谜题</translation>
    </message>
    <message>
      <source>Your own puzzles</source>
      <translation>实战谜题</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>你的图片</translation>
    </message>
    <message>
      <source>Your picture…</source>
      <translation>你的图片…</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>你的等级分</translation>
    </message>
    <message>
      <source>Your rating rises as you solve puzzles. Baker picks them to suit it.</source>
      <translation>解开谜题，等级分就会上升。Baker 会按你的等级分选题。</translation>
    </message>
    <message>
      <source>Your rating, puzzle by puzzle</source>
      <translation>你的等级分逐题变化</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>你的等级分：{rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>你的等级分：{rating}（{change}）</translation>
    </message>
    <message>
      <source>Your record of puzzles</source>
      <translation>你的谜题记录</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>你的成绩</translation>
    </message>
    <message>
      <source>Your saved game ({game})</source>
      <translation>你保存的对局（{game}）</translation>
    </message>
    <message>
      <source>Your settings</source>
      <translation>你的设置</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>轮到你了</translation>
    </message>
    <message>
      <source>a check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <comment>the pattern of a date, in Qt's letters: 5 Jan 2026</comment>
      <translation>yyyy年M月d日</translation>
    </message>
    <message>
      <source>going back</source>
      <translation>回溯</translation>
    </message>
    <message>
      <source>good find</source>
      <translation>妙着</translation>
    </message>
    <message>
      <source>hints</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>loses</source>
      <translation>败着</translation>
    </message>
    <message>
      <source>loses the game</source>
      <translation>败着</translation>
    </message>
    <message>
      <source>of {fewest}</source>
      <comment>follows the count of moves: 6 of 12</comment>
      <translation>/ {fewest}</translation>
    </message>
    <message>
      <source>of ~{fewest}</source>
      <comment>the same, while 12 is only the best known</comment>
      <translation>/ ~{fewest}</translation>
    </message>
    <message>
      <source>solution</source>
      <translation>解法</translation>
    </message>
    <message>
      <source>study</source>
      <translation>复盘</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>建议</translation>
    </message>
    <message numerus="yes">
      <source>the win is %n move(s) longer</source>
      <translation>
        <numerusform>解法多了 %n 步</numerusform>
      </translation>
    </message>
    <message>
      <source>tried in Study</source>
      <translation>复盘时试走</translation>
    </message>
    <message>
      <source>undone</source>
      <translation>已撤销</translation>
    </message>
    <message>
      <source>{card} home</source>
      <translation>{card} 归位</translation>
    </message>
    <message>
      <source>{card} onto {host}</source>
      <translation>{card} 移到 {host}</translation>
    </message>
    <message>
      <source>{card} to a cell</source>
      <translation>{card} 移到暂存格</translation>
    </message>
    <message>
      <source>{card} to an empty column</source>
      <translation>{card} 移到空列</translation>
    </message>
    <message>
      <source>{card} to an empty row</source>
      <translation>{card} 移到空排</translation>
    </message>
    <message>
      <source>{card}, missing</source>
      <translation>{card}，缺少</translation>
    </message>
    <message>
      <source>{card}, on the table twice: {pile}</source>
      <translation>{card}，在牌桌上重复：{pile}</translation>
    </message>
    <message>
      <source>{card}, placed</source>
      <translation>{card}，已摆放</translation>
    </message>
    <message>
      <source>{card}: {pile}</source>
      <translation>{card}：{pile}</translation>
    </message>
    <message>
      <source>{date}: {state}</source>
      <translation>{date}：{state}</translation>
    </message>
    <message>
      <source>{fault} You are playing with Baker's own cards.</source>
      <translation>{fault}现在用的是 Baker 自带的牌。</translation>
    </message>
    <message>
      <source>{fault}. It would fit {games}</source>
      <translation>{fault}。它适用于：{games}</translation>
    </message>
    <message>
      <source>{fault}. {other}</source>
      <translation>{fault}。{other}</translation>
    </message>
    <message>
      <source>{file}: could not be read. Baker will try again.</source>
      <translation>{file}：无法读取。Baker 会再试。</translation>
    </message>
    <message>
      <source>{file}: damaged. It is kept aside, and any readable part is back.</source>
      <translation>{file}：已损坏。原文件已另行保留，能读出的部分已还原。</translation>
    </message>
    <message>
      <source>{file}: damaged. Its last good copy is back.</source>
      <translation>{file}：已损坏。已还原为最近的完好副本。</translation>
    </message>
    <message>
      <source>{file}: from a newer Baker. It is left as it is.</source>
      <translation>{file}：来自更新版本的 Baker。文件保持原样。</translation>
    </message>
    <message>
      <source>{game} #{deal}</source>
      <translation>{game} #{deal}</translation>
    </message>
    <message>
      <source>{game} #{deal}, daily deal</source>
      <translation>{game} #{deal}，每日牌局</translation>
    </message>
    <message>
      <source>{game} ({id})</source>
      <translation>{game}（{id}）</translation>
    </message>
    <message>
      <source>{game} can have from {least} to {most} cells</source>
      <translation>“{game}”可以有 {least} 到 {most} 个暂存格</translation>
    </message>
    <message>
      <source>{game} has no puzzle '{word}'. It may come from a newer version of Baker</source>
      <translation>“{game}”没有谜题“{word}”。它可能来自更新版本的 Baker</translation>
    </message>
    <message>
      <source>{game} has none of its own, and this game is the most like it.</source>
      <translation>“{game}”没有自己的课程，而这个游戏与它最接近。</translation>
    </message>
    <message>
      <source>{game} has {columns} columns, but this board has {count}</source>
      <translation>“{game}”有 {columns} 列，但这个局面有 {count} 列</translation>
    </message>
    <message numerus="yes">
      <source>{game} starts with %n Ace(s) home.</source>
      <translation>
        <numerusform>“{game}”开局时已有 %n 张 A 归位。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{game}, %n cell(s)</source>
      <translation>
        <numerusform>{game}，%n 个暂存格</numerusform>
      </translation>
    </message>
    <message>
      <source>{game}, Kings only</source>
      <translation>{game}，空列仅限 K</translation>
    </message>
    <message>
      <source>{game}, any card fills</source>
      <translation>{game}，空列不限牌</translation>
    </message>
    <message>
      <source>{game}, columns stay empty</source>
      <translation>{game}，空列不放牌</translation>
    </message>
    <message>
      <source>{game}, custom board</source>
      <translation>{game}，自定义局面</translation>
    </message>
    <message>
      <source>{game}, daily deal of {date}</source>
      <translation>{game}，{date}的每日牌局</translation>
    </message>
    <message>
      <source>{game}, house rules</source>
      <translation>{game}，自定规则</translation>
    </message>
    <message>
      <source>{game}, no cells</source>
      <translation>{game}，无暂存格</translation>
    </message>
    <message>
      <source>{game}, puzzle</source>
      <translation>{game}，谜题</translation>
    </message>
    <message>
      <source>{game}, rows stay empty</source>
      <translation>{game}，空排不放牌</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <translation>{year}年{month}</translation>
    </message>
    <message>
      <source>{move}. Then home: {cards}</source>
      <translation>{move}。随后归位：{cards}</translation>
    </message>
    <message>
      <source>{move}. {count}</source>
      <translation>{move}。{count}</translation>
    </message>
    <message>
      <source>{move}: {reason}</source>
      <translation>{move}：{reason}</translation>
    </message>
    <message>
      <source>{name} cannot be opened.</source>
      <translation>无法打开 {name}。</translation>
    </message>
    <message>
      <source>{name} cannot be saved.</source>
      <translation>无法保存 {name}。</translation>
    </message>
    <message>
      <source>{name} could not be written.</source>
      <translation>无法写入 {name}。</translation>
    </message>
    <message>
      <source>{name} is damaged, so Baker cannot show it.</source>
      <translation>{name} 已损坏，Baker 无法显示。</translation>
    </message>
    <message>
      <source>{name} is not a JPEG or PNG picture.</source>
      <translation>{name} 不是 JPEG 或 PNG 图片。</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may have up to {most} megapixels.</source>
      <translation>{name} 太大。图片不能超过 {most} 百万像素。</translation>
    </message>
    <message>
      <source>{name} is too large. A picture may take up to {most} MB.</source>
      <translation>{name} 太大。图片不能超过 {most} MB。</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} / {count}</translation>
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
      <translation>{pile}（{grade}）</translation>
    </message>
    <message>
      <source>{pile}, after the {card}</source>
      <translation>{pile}，在{card}之后</translation>
    </message>
    <message>
      <source>{pile}, before the {card}</source>
      <translation>{pile}，在{card}之前</translation>
    </message>
    <message>
      <source>{pile}, card {number}</source>
      <translation>{pile}，第 {number} 张牌</translation>
    </message>
    <message>
      <source>{pile}, closed</source>
      <translation>{pile}，已关闭</translation>
    </message>
    <message>
      <source>{pile}, covered by {count}</source>
      <translation>{pile}，上面压着 {count} 张牌</translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <translation>{pile}，空</translation>
    </message>
    <message>
      <source>{pile}, takes a King</source>
      <translation>{pile}，可放 K</translation>
    </message>
    <message numerus="yes">
      <source>{stars} of %n star(s)</source>
      <translation>
        <numerusform>{stars} / %n 颗星</numerusform>
      </translation>
    </message>
    <message>
      <source>“{name}” is not a deck of cards for KPatience.</source>
      <translation>“{name}”不是 KPatience 的牌组。</translation>
    </message>
  </context>
</TS>
