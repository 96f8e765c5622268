/* The recovery and the checkpoints that survive.h describes. */

#include "survive.h"

/* Address space that is held back and never touched. When an allocation that must not fail does,
 * the reserve is given up, and compiled code runs on it as far as the next checkpoint. */
#define RESERVE_BYTES ((size_t)64 << 20)
#define CALLS_PER_CHECKPOINT 4096

int survive_countdown = 0;
static void *reserve = NULL;

static int raise_again(void *error) {
    PyErr_SetObject((PyObject *)Py_TYPE((PyObject *)error), (PyObject *)error);
    Py_DECREF((PyObject *)error);
    return -1;
}

/* Only the main thread runs signal handlers, and only it runs pending calls: in the interpreter or
 * at a checkpoint, whichever comes first. */
static void raise_later(void) {
    PyObject *type, *error, *traceback;
    PyErr_Fetch(&type, &error, &traceback);
    PyErr_NormalizeException(&type, &error, &traceback);
    if (traceback != NULL) {
        PyException_SetTraceback(error, traceback);
    }
    Py_DECREF(type);
    Py_XDECREF(traceback);
    if (Py_AddPendingCall(raise_again, error) < 0) {
        Py_DECREF(error); /* the queue is full, of earlier interrupts */
    }
}

int survive_recover(void) {
    survive_countdown = 0;
    if (!PyErr_ExceptionMatches(PyExc_MemoryError)) {
        raise_later();
        return 1;
    }
    if (reserve == NULL) {
        return 0;
    }
    free(reserve);
    reserve = NULL;
    PyErr_Clear();
    return 1;
}

int survive_checkpoint(void) {
    survive_countdown = 0;
    if (reserve == NULL && (reserve = malloc(RESERVE_BYTES)) == NULL) {
        PyErr_NoMemory();
        return -1;
    }
    survive_countdown = CALLS_PER_CHECKPOINT;
    return Py_MakePendingCalls();
}
