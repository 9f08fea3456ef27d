// SPDX-License-Identifier: GPL-3.0-or-later
// Linked into the programs under ThreadSanitizer, which cannot see into a distribution's build of Qt.
#ifdef __SANITIZE_THREAD__

#include <QThreadPool>

#include <cstdarg>
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

/// Qt's own definition of a function that this file defines again. The symbols are those of Qt 6.4.
template <typename Function>
Function* inQt(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

} // namespace

extern "C" const char* __tsan_default_options()
{
    return "ignore_noninstrumented_modules=1";
}

// The references to a future's result are counted inside Qt.
extern "C" const char* __tsan_default_suppressions()
{
    return "race:QtPrivate::ResultStoreBase::clear";
}

// QProcess starts a child with `clone`, which crashes the sanitizer.
extern "C" int clone(int (*child)(void*), void* /*stack*/, int /*flags*/, void* argument, ...) noexcept
{
    const pid_t process = fork();
    if (process == 0)
        _exit(child(argument));
    va_list rest;
    va_start(rest, argument);
    *va_arg(rest, int*) = int(syscall(SYS_pidfd_open, process, 0));
    va_end(rest);
    return process;
}

// A queued call happens after it was posted, and a blocking one before its poster goes on.
bool QMetaObject::invokeMethodImpl(QObject* receiver, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result)
{
    using Slot = QtPrivate::QSlotObjectBase;
    struct Ordered : Slot {
        [[clang::no_sanitize("thread")]] static void handle(int request, Slot* self, QObject* object, void** arguments,
                                                            bool* /*isEqual*/)
        {
            auto* ordered = static_cast<Ordered*>(self);
            __tsan_acquire(ordered->inner);
            if (request == Call) {
                ordered->inner->call(object, arguments);
                __tsan_release(QThread::currentThread());
            } else if (request == Destroy) {
                ordered->inner->destroyIfLastRef();
                delete ordered;
            }
        }
        explicit Ordered(Slot* wrapped) : Slot(&handle), inner(wrapped) {}
        Slot* inner;
    };
    auto* const invoke = inQt<bool(QObject*, Slot*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
    auto* ordered = new Ordered(slot);
    __tsan_release(slot);
    const bool isInvoked = invoke(receiver, ordered, type, result);
    if (type == Qt::BlockingQueuedConnection)
        __tsan_acquire(receiver->thread());
    return isInvoked;
}

bool QThread::wait(QDeadlineTimer deadline)
{
    const bool hasEnded = inQt<bool(QThread*, QDeadlineTimer)>("_ZN7QThread4waitE14QDeadlineTimer")(this, deadline);
    __tsan_acquire(this);
    return hasEnded;
}

void QThreadPool::start(std::function<void()> work, int priority)
{
    struct Task : QRunnable {
        [[clang::no_sanitize("thread")]] void run() override
        {
            __tsan_acquire(this);
            std::exchange(work, {})();
            __tsan_release(pool);
        }
        std::function<void()> work;
        QThreadPool* pool = nullptr;
    };
    auto* task = new Task;
    task->work = std::move(work);
    task->pool = this;
    __tsan_release(task);
    start(task, priority);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool isDone = inQt<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(this);
    return isDone;
}

void destroyThreadPool(QThreadPool* pool) asm("_ZN11QThreadPoolD1Ev");
void destroyThreadPool(QThreadPool* pool)
{
    pool->waitForDone();
    inQt<void(QThreadPool*)>("_ZN11QThreadPoolD1Ev")(pool);
}

#endif
