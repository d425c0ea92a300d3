package gui

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/view"
)

// gameTheme is Fyne's theme in the board's colours. The zero one follows the system between
// light and dark.
type gameTheme struct {
	scheme view.Scheme
	style  view.Style
}

// signColour begins the name of the colour of a mark with a sign, which follows as a character.
const signColour = "sign "

// wear gives the whole window a look, unless it has that one.
func wear(look view.Look) {
	settings, want := fyne.CurrentApp().Settings(), gameTheme{scheme: look.Scheme, style: look.Style}
	if settings.Theme() != want {
		settings.SetTheme(want)
	}
}

// wornPalette returns the colours that the window has now.
func wornPalette() palette.Palette {
	settings := fyne.CurrentApp().Settings()
	worn, _ := settings.Theme().(gameTheme)
	return worn.palette(settings.ThemeVariant())
}

// variant returns the player's choice, or else the system's.
func (t gameTheme) variant(system fyne.ThemeVariant) fyne.ThemeVariant {
	switch t.scheme {
	case view.Light:
		return theme.VariantLight
	case view.Dark:
		return theme.VariantDark
	default:
		return system
	}
}

func (t gameTheme) palette(system fyne.ThemeVariant) palette.Palette {
	switch dark := t.variant(system) == theme.VariantDark; {
	case t.style == view.Classic:
		return palette.Classic(dark)
	case t.style == view.HighContrast:
		return palette.HighContrast(dark)
	case dark:
		return palette.Dark()
	}
	return palette.Light()
}

func (t gameTheme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	colours := t.palette(system)
	switch name {
	case theme.ColorNameBackground:
		return colours.Window
	case theme.ColorNameForeground:
		return fynefix.Foreground(colours.Ink(framework.Plain))
	case theme.ColorNamePlaceHolder:
		return colours.Ink(framework.Gray)
	case theme.ColorNameDisabled:
		return fynefix.Foreground(colours.Disabled())
	case theme.ColorNameError:
		return colours.Ink(framework.Red)
	case theme.ColorNameSuccess:
		return colours.Ink(framework.Green)
	case theme.ColorNameHyperlink:
		return colours.Ink(framework.Blue)
	case theme.ColorNamePrimary:
		return colours.Accent
	case theme.ColorNameForegroundOnPrimary:
		return colours.OnAccent
	case theme.ColorNameButton:
		return colours.Button
	case theme.ColorNameOverlayBackground, theme.ColorNameMenuBackground:
		return colours.Panel
	case theme.ColorNameInputBorder:
		return colours.Disabled()
	case theme.ColorNameSeparator, theme.ColorNameScrollBar, theme.ColorNameShadow:
		// The shadow is all that parts a menu or a dialog from a window of the same colour.
		if t.style == view.HighContrast {
			return colours.Disabled()
		}
	}
	if sign, signed := strings.CutPrefix(string(name), signColour); signed {
		return colours.Ink(palette.SignInk(framework.Mark(sign[0])))
	}
	return theme.DefaultTheme().Color(name, t.variant(system))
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
