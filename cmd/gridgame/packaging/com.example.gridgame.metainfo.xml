<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id follows the path of the Go module. -->
  <id>com.example.gridgame</id>
  <!-- AppStream requires this. It covers this file alone, and not the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>GridGame</name>
  <summary>Play Mines and other games on a grid</summary>
  <summary xml:lang="de">Minesweeper und andere Rasterspiele spielen</summary>
  <summary xml:lang="es">Juega al buscaminas y a otros juegos de cuadrícula</summary>
  <summary xml:lang="fr">Jouer au démineur et à d’autres jeux de grille</summary>
  <summary xml:lang="ru">Сапёр и другие игры на клетчатом поле</summary>
  <summary xml:lang="zh_CN">玩扫雷和其他方格游戏</summary>
  <description>
    <p>Mines is a Minesweeper that explains any position, and can deal boards that never need a guess. It comes with Sudoku, Nonogram, LightUp, Queens, Calcudoku, Towers, Loop, 2048, Jewels, Collapse and Hangman. Every game has undo, replays and statistics, in a window or a terminal.</p>
    <p xml:lang="de">Dieses Minesweeper erklärt jede Stellung und erzeugt auf Wunsch Spielfelder, die ohne Raten lösbar sind. Dazu kommen Sudoku, Nonogramm, LightUp, Queens, Calcudoku, Towers, Loop, 2048, Jewels, Collapse und Galgenmännchen. In jedem Spiel lassen sich Züge zurücknehmen sowie Aufzeichnungen und Statistiken ansehen, im Fenster oder im Terminal.</p>
    <p xml:lang="es">Este buscaminas explica cualquier posición y puede crear tableros en los que nunca hay que adivinar. Incluye Sudoku, Nonograma, LightUp, Queens, Calcudoku, Towers, Loop, 2048, Jewels, Collapse y Ahorcado. Todos los juegos permiten deshacer jugadas y tienen repeticiones y estadísticas, en una ventana o en un terminal.</p>
    <p xml:lang="fr">Ce démineur explique chaque position et sait créer des grilles où il ne faut jamais deviner. Il est accompagné de Sudoku, Nonogramme, LightUp, Queens, Calcudoku, Towers, Loop, 2048, Jewels, Collapse et du Pendu. Chaque jeu permet d’annuler un coup, de revoir une partie et de consulter des statistiques, dans une fenêtre ou un terminal.</p>
    <p xml:lang="ru">Этот «Сапёр» объясняет любую позицию и умеет создавать поля, на которых не нужно угадывать. Вместе с ним идут 2048, судоку, нонограммы, Jewels, Collapse и «Виселица». В каждой игре есть отмена ходов, записи партий и статистика — в окне или в терминале.</p>
    <p xml:lang="zh_CN">这款扫雷能讲解任何局面，还能生成无猜棋盘。另附 2048、数独、数织、Jewels、Collapse 和猜单词。每个游戏都支持撤销、录像和统计，可在窗口或终端中游玩。</p>
  </description>
  <icon type="stock">gridgame</icon>
  <categories>
    <category>Game</category>
    <category>LogicGame</category>
  </categories>
  <launchable type="desktop-id">gridgame.desktop</launchable>
  <provides>
    <binary>gridgame</binary>
    <mediatype>application/x-minesweeper-avf</mediatype>
    <mediatype>application/x-minesweeper-rmv</mediatype>
    <mediatype>application/x-minesweeper-evf</mediatype>
    <mediatype>application/x-minesweeper-mvf</mediatype>
    <mediatype>application/x-minesweeper-rawvf</mediatype>
    <mediatype>application/x-minesweeper-mbf</mediatype>
    <mediatype>application/x-minesweeper-abf</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
