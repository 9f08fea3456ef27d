// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "decisionlog.h"

#include <optional>

namespace portside {

/// One piece of evidence: the name of a test, a link or a file.
struct Proof {
    /// The evidence as it was typed.
    QString text;
    ProofKind kind = ProofKind::Test;
    /// The hash, if the evidence is a file.
    QString sha256;
    /// If the file reports a failure, the test or the line that shows it.
    QString failure;
    /// These are set for a test report or a log whose summary Portside could read.
    bool showsPasses = false;
    bool showsNoPass = false;
    PORTSIDE_FIELDS(text, kind, sha256, failure, showsPasses, showsNoPass)

    /// The contents of a file that was just read. They are stored separately, as an attachment.
    QByteArray bytes;
    /// Whether Portside made it from its own simulations. It is stored as the kind, which a release that does not know
    /// it reads as a test.
    bool isSimulation = false;
    /// Whether the typed text appeals to Portside's simulator. Such text is never stored, as the simulations are
    /// checked instead.
    bool asksForSimulation = false;

    /// If the text names a file, by its full path or relative to one of the folders, that file is read as the evidence.
    static Proof read(const QString& typed, const QStringList& folders, std::optional<ProofKind> kind = {});

    /// Like `read`, but for untrusted text, which may only name a file inside the folders.
    static Proof readWithin(const QString& typed, const QStringList& folders);

    /// Returns the name of the file that the text would refer to, without any GPU that follows it.
    QString fileName() const;
    /// Returns the GPUs that the text ends with, as in "ci.log on MI300X". Empty if there are none.
    QString statedGpu() const;
    /// Whether the text is the name of this file or run, which may itself end with a GPU.
    bool names(const QString& name) const;
    /// The kind as it is stored and exported.
    QString kindName() const;

    /// Whether both have the same text, kind and file. A finding has only one simulation, its latest.
    bool repeats(const Proof& other) const
    {
        if (isSimulation || other.isSimulation)
            return isSimulation == other.isSimulation;
        return text == other.text && kind == other.kind && sha256 == other.sha256;
    }
    QString toJson() const;
    static Proof fromJson(const QString& json);
};

/// Infers the kind from text such as "compile: …" or "builds for gfx942". The default is a test.
ProofKind kindNamedIn(const QString& typed);

/// Whether evidence of a kind can close a finding.
bool fits(ProofKind kind, const Finding& finding);

} // namespace portside
