/* Included before each C file of the compiled build. It inlines the usual case of two calls into
 * CPython that compiled code makes very often.
 */

#ifndef SPVBACKEND_INLINE_H
#define SPVBACKEND_INLINE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#ifndef Py_GIL_DISABLED

/* mypyc checks the class of each item that it takes from a list, and an Inst is a Value. */
static inline int inline_type_check(PyObject *object, PyTypeObject *wanted) {
    PyTypeObject *type = Py_TYPE(object);
    return type == wanted || type->tp_base == wanted || PyType_IsSubtype(type, wanted);
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) inline_type_check((PyObject *)(object), (type))

static inline int inline_list_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (!PyList_CheckExact(list) || size >= ((PyListObject *)list)->allocated) {
        return PyList_Append(list, item);
    }
    Py_INCREF(item);
    ((PyListObject *)list)->ob_item[size] = item;
    Py_SET_SIZE(list, size + 1);
    return 0;
}

#else
#define inline_list_append (PyList_Append)
#endif

#endif
