/* Included before each C file of the compiled build, so that a failure never ends the host.
 *
 * mypyc assumes that integer arithmetic, and the boxing of an integer, a float or a tuple, cannot
 * fail. Its run-time library calls abort() when one does, which happens for two reasons:
 *
 *   - CPython's product of large integers runs signal handlers, and passes on what they raise.
 *   - Memory has run out.
 *
 * Here those calls are replaced by ones that recover and try again. The failure is raised a little
 * later, at a checkpoint: a call that grows a list, a dict or a set, whose result mypyc does test.
 * Checkpoints also run signal handlers now and then, so that Ctrl-C need not wait for a pass to end.
 */

#ifndef SPVBACKEND_SURVIVE_H
#define SPVBACKEND_SURVIVE_H

#include "inline.h"

/* Take the current exception, to be raised later. Returns 0, and leaves it, if a retry is useless. */
Py_LOCAL_SYMBOL int survive_recover(void);

/* Returns -1 with an exception set, if one was waiting or memory is nearly gone. */
Py_LOCAL_SYMBOL int survive_checkpoint(void);

/* The calls that may pass before the next checkpoint does its work. The GIL guards it. */
extern Py_LOCAL_SYMBOL int survive_countdown;

#define SURVIVE_RETRY(name, parameters, arguments, retriable)                                       \
    static inline PyObject *survive_##name parameters {                                             \
        PyObject *result;                                                                           \
        do {                                                                                        \
            result = (PyObject *)name arguments;                                                    \
        } while (result == NULL && (retriable) && survive_recover());                               \
        return result;                                                                              \
    }

/* Other operands than exact integers have errors of their own, which mypyc tests for. */
#define SURVIVE_UNARY(name) SURVIVE_RETRY(name, (PyObject *x), (x), PyLong_CheckExact(x))
#define SURVIVE_BINARY(name)                                                                        \
    SURVIVE_RETRY(name, (PyObject *x, PyObject *y), (x, y),                                         \
                  PyLong_CheckExact(x) && PyLong_CheckExact(y))
#define SURVIVE_NEW(name, type)                                                                     \
    SURVIVE_RETRY(name, (type x), (x), PyErr_ExceptionMatches(PyExc_MemoryError))

SURVIVE_UNARY(PyNumber_Negative)
SURVIVE_UNARY(PyNumber_Absolute)
SURVIVE_UNARY(PyNumber_Invert)
SURVIVE_BINARY(PyNumber_Add)
SURVIVE_BINARY(PyNumber_Subtract)
SURVIVE_BINARY(PyNumber_Multiply)
SURVIVE_BINARY(PyNumber_And)
SURVIVE_BINARY(PyNumber_Or)
SURVIVE_BINARY(PyNumber_Xor)
SURVIVE_NEW(PyLong_FromLong, long)
SURVIVE_NEW(PyLong_FromSsize_t, Py_ssize_t)
SURVIVE_NEW(PyLong_FromLongLong, long long)
SURVIVE_NEW(PyLong_FromUnsignedLongLong, unsigned long long)
SURVIVE_NEW(PyLong_FromVoidPtr, void *)
SURVIVE_NEW(PyFloat_FromDouble, double)
SURVIVE_NEW(PyTuple_New, Py_ssize_t)

#define PyNumber_Negative survive_PyNumber_Negative
#define PyNumber_Absolute survive_PyNumber_Absolute
#define PyNumber_Invert survive_PyNumber_Invert
#define PyNumber_Add survive_PyNumber_Add
#define PyNumber_Subtract survive_PyNumber_Subtract
#define PyNumber_Multiply survive_PyNumber_Multiply
#define PyNumber_And survive_PyNumber_And
#define PyNumber_Or survive_PyNumber_Or
#define PyNumber_Xor survive_PyNumber_Xor
#define PyLong_FromLong survive_PyLong_FromLong
#define PyLong_FromSsize_t survive_PyLong_FromSsize_t
#define PyLong_FromLongLong survive_PyLong_FromLongLong
#define PyLong_FromUnsignedLongLong survive_PyLong_FromUnsignedLongLong
#define PyLong_FromVoidPtr survive_PyLong_FromVoidPtr
#define PyFloat_FromDouble survive_PyFloat_FromDouble
#define PyTuple_New survive_PyTuple_New

#if PY_VERSION_HEX < 0x030E0000 /* mypyc's bitwise operations on large integers allocate with this */
SURVIVE_NEW(_PyLong_New, Py_ssize_t)
#define _PyLong_New(digits) ((PyLongObject *)survive__PyLong_New(digits))
#endif

#define SURVIVE_CHECKED(call) (--survive_countdown < 0 && survive_checkpoint() < 0 ? -1 : (call))
#define PyList_Append(list, item) SURVIVE_CHECKED(inline_list_append(list, item))
#define PySet_Add(set, item) SURVIVE_CHECKED((PySet_Add)(set, item))
#define PyDict_SetItem(dict, key, value) SURVIVE_CHECKED((PyDict_SetItem)(dict, key, value))

#endif
