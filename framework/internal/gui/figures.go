package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework/internal/play/scene"
)

// figureGrid shows figures three in a row, each over its name.
func figureGrid(figures []scene.Figure) fyne.CanvasObject {
	grid := container.NewGridWithColumns(3)
	for _, figure := range figures {
		value, name := figureTexts(figure)
		value.TextSize, value.Alignment, name.Alignment = 19, fyne.TextAlignCenter, fyne.TextAlignCenter
		grid.Add(container.New(layout.NewCustomPaddedVBoxLayout(-1), value, name))
	}
	return grid
}

func figureTexts(figure scene.Figure) (value, name *canvas.Text) {
	value = &canvas.Text{Text: figure.Value, TextSize: 17, TextStyle: fyne.TextStyle{Bold: true}, Color: theme.Color(theme.ColorNameForeground)}
	return value, &canvas.Text{Text: figure.Name, TextSize: 11, Color: theme.Color(theme.ColorNamePlaceHolder)}
}

// explainedFigures shows each figure on a line of its own, beside the sentence that explains it.
func explainedFigures(figures []scene.Figure) fyne.CanvasObject {
	const valueWidth, nameWidth, height = 52, 96, 20
	rows := container.New(layout.NewCustomPaddedVBoxLayout(0))
	for _, figure := range figures {
		value, name := figureTexts(figure)
		value.TextSize, value.Alignment, name.TextStyle.Bold, name.Color = 13, fyne.TextAlignTrailing, true, value.Color
		both := container.NewHBox(container.NewGridWrap(fyne.NewSize(valueWidth, height), value), container.NewGridWrap(fyne.NewSize(nameWidth, height), name))
		rows.Add(container.NewBorder(nil, nil, both, nil, inset(smallPrint(figure.Help), -4, -5)))
	}
	return rows
}
