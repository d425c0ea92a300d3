//go:build cgo

package gui

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
#else
static void trim(void) {}
#endif
*/
import "C"

// trimCHeap gives back what the graphics driver freed after compiling its shaders.
func trimCHeap() { C.trim() }
