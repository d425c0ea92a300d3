<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-avf">
    <comment>Minesweeper Arbiter replay</comment>
    <comment xml:lang="de">Minesweeper Arbiter-Aufzeichnung</comment>
    <comment xml:lang="es">Repetición de Minesweeper Arbiter</comment>
    <comment xml:lang="fr">Partie enregistrée par Minesweeper Arbiter</comment>
    <comment xml:lang="ru">Запись игры Minesweeper Arbiter</comment>
    <comment xml:lang="zh_CN">Minesweeper Arbiter 录像</comment>
    <generic-icon name="gridgame"/>
    <!-- AVI video claims this ending too, with the usual weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>Viennasweeper replay</comment>
    <comment xml:lang="de">Viennasweeper-Aufzeichnung</comment>
    <comment xml:lang="es">Repetición de Viennasweeper</comment>
    <comment xml:lang="fr">Partie enregistrée par Viennasweeper</comment>
    <comment xml:lang="ru">Запись игры Viennasweeper</comment>
    <comment xml:lang="zh_CN">Viennasweeper 录像</comment>
    <generic-icon name="gridgame"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>Metasweeper replay</comment>
    <comment xml:lang="de">Metasweeper-Aufzeichnung</comment>
    <comment xml:lang="es">Repetición de Metasweeper</comment>
    <comment xml:lang="fr">Partie enregistrée par Metasweeper</comment>
    <comment xml:lang="ru">Запись игры Metasweeper</comment>
    <comment xml:lang="zh_CN">Metasweeper 录像</comment>
    <generic-icon name="gridgame"/>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper Clone replay</comment>
    <comment xml:lang="de">Minesweeper Clone-Aufzeichnung</comment>
    <comment xml:lang="es">Repetición de Minesweeper Clone</comment>
    <comment xml:lang="fr">Partie enregistrée par Minesweeper Clone</comment>
    <comment xml:lang="ru">Запись игры Minesweeper Clone</comment>
    <comment xml:lang="zh_CN">Minesweeper Clone 录像</comment>
    <generic-icon name="gridgame"/>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment>RAWVF replay</comment>
    <comment xml:lang="de">RAWVF-Aufzeichnung</comment>
    <comment xml:lang="es">Repetición de RAWVF</comment>
    <comment xml:lang="fr">Partie enregistrée par RAWVF</comment>
    <comment xml:lang="ru">Запись игры RAWVF</comment>
    <comment xml:lang="zh_CN">RAWVF 录像</comment>
    <generic-icon name="gridgame"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mbf">
    <comment>Minesweeper X board</comment>
    <comment xml:lang="de">Minesweeper X-Spielfeld</comment>
    <comment xml:lang="es">Tablero de Minesweeper X</comment>
    <comment xml:lang="fr">Grille de Minesweeper X</comment>
    <comment xml:lang="ru">Поле Minesweeper X</comment>
    <comment xml:lang="zh_CN">Minesweeper X 棋盘</comment>
    <generic-icon name="gridgame"/>
    <glob pattern="*.mbf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-abf">
    <comment>Minesweeper Arbiter board</comment>
    <comment xml:lang="de">Minesweeper Arbiter-Spielfeld</comment>
    <comment xml:lang="es">Tablero de Minesweeper Arbiter</comment>
    <comment xml:lang="fr">Grille de Minesweeper Arbiter</comment>
    <comment xml:lang="ru">Поле Minesweeper Arbiter</comment>
    <comment xml:lang="zh_CN">Minesweeper Arbiter 棋盘</comment>
    <generic-icon name="gridgame"/>
    <glob pattern="*.abf"/>
  </mime-type>
</mime-info>
