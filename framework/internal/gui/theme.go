package gui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/boardimage"
)

// gameTheme is Fyne's theme in the board's colours. It follows the system between
// light and dark.
type gameTheme struct{}

func paletteFor(variant fyne.ThemeVariant) boardimage.Palette {
	if variant == theme.VariantDark {
		return boardimage.Dark()
	}
	return boardimage.Light()
}

func (gameTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	palette := paletteFor(variant)
	either := func(light, dark color.NRGBA) color.Color {
		if variant == theme.VariantDark {
			return dark
		}
		return light
	}
	switch name {
	case theme.ColorNameBackground:
		return palette.Window
	case theme.ColorNameForeground:
		// For a menu's shortcuts Fyne takes 95% of this alpha, and keeps only the low
		// byte. Opaque would leave them all but invisible, and this is as good as opaque.
		const nearlyOpaque = 0xffc7
		r, g, b, _ := palette.Ink(framework.Plain).RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: nearlyOpaque}
	case theme.ColorNamePlaceHolder:
		return palette.Ink(framework.Gray)
	case theme.ColorNameError:
		return palette.Ink(framework.Red)
	case theme.ColorNamePrimary:
		return either(color.NRGBA{0x33, 0x6b, 0xc9, 0xff}, color.NRGBA{0x3f, 0x76, 0xd0, 0xff})
	case theme.ColorNameForegroundOnPrimary:
		return color.White
	case theme.ColorNameButton:
		return either(color.NRGBA{0xea, 0xed, 0xf3, 0xff}, color.NRGBA{0x2d, 0x32, 0x3d, 0xff})
	case theme.ColorNameOverlayBackground, theme.ColorNameMenuBackground:
		return either(color.NRGBA{0xff, 0xff, 0xff, 0xff}, color.NRGBA{0x1f, 0x22, 0x29, 0xff})
	}
	return theme.DefaultTheme().Color(name, variant)
}

func (gameTheme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

func (gameTheme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func (gameTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13
	case theme.SizeNameInnerPadding, theme.SizeNameInputRadius:
		return 7
	}
	return theme.DefaultTheme().Size(name)
}
