package gui

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/look/palette"
)

// gameTheme is Fyne's theme in the board's colours. It follows the system between
// light and dark.
type gameTheme struct{}

// signColour begins the name of the colour of a mark with a sign, which follows as a character.
const signColour = "sign "

func paletteFor(variant fyne.ThemeVariant) palette.Palette {
	if variant == theme.VariantDark {
		return palette.Dark()
	}
	return palette.Light()
}

func (gameTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch colours := paletteFor(variant); name {
	case theme.ColorNameBackground:
		return colours.Window
	case theme.ColorNameForeground:
		return fynefix.Foreground(colours.Ink(framework.Plain))
	case theme.ColorNamePlaceHolder:
		return colours.Ink(framework.Gray)
	case theme.ColorNameError:
		return colours.Ink(framework.Red)
	case theme.ColorNamePrimary:
		return colours.Accent
	case theme.ColorNameForegroundOnPrimary:
		return palette.White()
	case theme.ColorNameButton:
		return colours.Button
	case theme.ColorNameOverlayBackground, theme.ColorNameMenuBackground:
		return colours.Panel
	}
	if sign, signed := strings.CutPrefix(string(name), signColour); signed {
		return paletteFor(variant).Ink(palette.SignInk(framework.Mark(sign[0])))
	}
	return theme.DefaultTheme().Color(name, variant)
}

func (gameTheme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

func (gameTheme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func (gameTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return fynefix.SharpTextSize
	case theme.SizeNameInnerPadding, theme.SizeNameInputRadius:
		return 7
	}
	return theme.DefaultTheme().Size(name)
}
