// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace portside {

struct BuildObject;
struct SyntaxNode;

/// A value of a Python or Meson script.
struct BuildValue {
    /// `Unknown` is whatever only a real run could tell. A tuple or a set is a `List`.
    enum class Kind { Unknown, None, Bool, Number, Text, Path, Version, List, Dict, Function, Class, Object };
    /// Stands for an unknown part of a text.
    static constexpr QChar gap = QChar::ReplacementCharacter;

    Kind kind = Kind::Unknown;
    /// For an `Unknown`, the dotted name that led to it, if any. For an `Object`, its type.
    QString text;
    double number = 0;
    /// The contents of the kinds from `List` on. The evaluator owns them.
    BuildObject* object = nullptr;

    static BuildValue unknown(const QString& name) { return {Kind::Unknown, name}; }
    static BuildValue none() { return {Kind::None}; }
    static BuildValue ofBool(bool value) { return {Kind::Bool, {}, value ? 1.0 : 0.0}; }
    static BuildValue ofNumber(double value) { return {Kind::Number, {}, value}; }
    static BuildValue ofText(const QString& text) { return {Kind::Text, text}; }
    static BuildValue ofPath(const QString& path) { return {Kind::Path, path}; }

    bool isUnknown() const { return kind == Kind::Unknown; }
    bool isNumeric() const { return kind == Kind::Bool || kind == Kind::Number; }
    bool isTextual() const { return kind == Kind::Text || kind == Kind::Path || kind == Kind::Version; }
    bool isObject(const char* type) const { return kind == Kind::Object && text == type; }
    /// An unknown value is true, unless its name is about another vendor's GPUs, another system or debugging.
    bool isTrue() const;
    qsizetype toInteger() const;
    /// With a `gap` for anything but a text, a number, a truth value and `None`.
    QString toText() const;
    /// What a loop over it visits: a list's items or a dict's keys.
    QList<BuildValue> items() const;
    /// Also looks in an object's classes, or a scope's outer scopes.
    std::optional<BuildValue> attribute(const QString& name) const;
};

struct BuildObject {
    QList<BuildValue> items;
    /// A dict's values, in the order of its keys in `items`.
    QList<BuildValue> values;
    QHash<QString, BuildValue> attributes;
    /// The class, the base class, or the scope that encloses a scope or a function.
    BuildObject* parent = nullptr;
    const SyntaxNode* code = nullptr;
};

struct CallArguments {
    QList<BuildValue> positional;
    QHash<QString, BuildValue> keywords;

    /// The argument at `index`, or else the one with that keyword, or else `None`.
    BuildValue at(qsizetype index, const QString& keyword = {}) const
    {
        return positional.value(index, keywords.value(keyword, BuildValue::none()));
    }
    BuildValue named(const QString& keyword) const { return at(-1, keyword); }
    QString text(qsizetype index) const { return at(index).toText(); }
};

/// Whether a name is about AMD's or another vendor's accelerators, which the assumed machine lacks.
bool namesOtherAccelerator(const QString& name);
/// `os.path.join` for two parts.
QString joinedPath(const QString& folder, const QString& name);
/// Drops each option that has a `gap`. A macro is kept, with 0 for the unknown part.
QStringList withoutGaps(const QStringList& arguments);

} // namespace portside
