//go:build cgo && !windows && !darwin && !wayland

package gui

/*
#cgo LDFLAGS: -lxcb
#include <stdlib.h>
#include <string.h>
#include <xcb/xcb.h>

static int has_extension(xcb_connection_t *c, const char *name) {
	xcb_query_extension_reply_t *reply = xcb_query_extension_reply(c, xcb_query_extension(c, strlen(name), name), NULL);
	int present = reply && reply->present;
	free(reply);
	return present;
}

// is_plain is true for a server that offers no graphics card, and that stores a
// pixel as blue, green, red and one more byte.
static int is_plain(xcb_connection_t *c) {
	return !xcb_connection_has_error(c) && xcb_get_setup(c)->image_byte_order == XCB_IMAGE_ORDER_LSB_FIRST &&
		!has_extension(c, "DRI3") && !has_extension(c, "DRI2") && !has_extension(c, "NV-GLX");
}

// put returns once the pixels are drawn, so that they cannot land on a later frame.
static int put(xcb_connection_t *c, xcb_window_t window, int x, int y, int width, int height, const uint8_t *pixels) {
	xcb_get_geometry_reply_t *geometry = xcb_get_geometry_reply(c, xcb_get_geometry(c, window), NULL);
	int depth = geometry ? geometry->depth : 0;
	free(geometry);
	if (depth != 24 && depth != 32) return 0;
	xcb_gcontext_t gc = xcb_generate_id(c);
	xcb_create_gc(c, gc, window, 0, NULL);
	xcb_void_cookie_t drawn = xcb_put_image_checked(c, XCB_IMAGE_FORMAT_Z_PIXMAP, window, gc, width, height, x, y, 0, depth,
		4 * width * height, pixels);
	xcb_free_gc(c, gc);
	xcb_generic_error_t *failure = xcb_request_check(c, drawn);
	free(failure);
	return !failure;
}
*/
import "C"

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// newExpressLane returns the window's express lane, or nil if the display has a
// graphics card. Without one, OpenGL itself sends its frames this same way.
func newExpressLane(window fyne.Window) expressLane {
	native, ok := window.(driver.NativeWindow)
	connection := C.xcb_connect(nil, nil)
	if !ok || C.is_plain(connection) == 0 {
		C.xcb_disconnect(connection)
		return nil
	}
	return func(pixels *image.RGBA, at image.Point) bool {
		var id C.xcb_window_t
		native.RunNative(func(context any) {
			if x11, ok := context.(driver.X11WindowContext); ok {
				id = C.xcb_window_t(x11.WindowHandle)
			}
		})
		size := pixels.Rect.Size()
		data := make([]C.uint8_t, 0, 4*size.X*size.Y)
		for y := pixels.Rect.Min.Y; y < pixels.Rect.Max.Y; y++ {
			for x := pixels.Rect.Min.X; x < pixels.Rect.Max.X; x++ {
				c := pixels.RGBAAt(x, y)
				data = append(data, C.uint8_t(c.B), C.uint8_t(c.G), C.uint8_t(c.R), 0xff)
			}
		}
		return id != 0 && len(data) > 0 && C.put(connection, id, C.int(at.X), C.int(at.Y), C.int(size.X), C.int(size.Y), &data[0]) != 0
	}
}
