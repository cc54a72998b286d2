#pragma once

#include "code/Facts.h"
#include "code/NumberModel.h"
#include "code/WordModel.h"

namespace stowpix {

/// Codes the text of a tree's leaves: numbers as numbers, lists of points as numbers, and the rest as words.
class ValueModel {
public:
    /// Where a value stands, as hashes.
    struct Place {
        quint32 key = 0;     ///< As for `Facts`.
        quint32 field = 0;   ///< The key with its parent's.
        quint32 subject = 0; ///< The name or type of the nearest record that has one.
        quint32 record = 0;  ///< All the values before it in its parent.
    };

    ValueModel(Coder &coder, TextModel &speller, Facts &facts);

    std::string value(const std::string &given, const Place &place);

    /// Stands for the last value, or an earlier one, in a context.
    quint32 recent(int age = 0) const { return m_recent[age]; }

private:
    /// What is known of the integers of one field.
    struct Series {
        qint64 last = 0, step = 0, highest = 0;
        quint32 lastId = Chooser::noHint;
        quint32 lastForm = 0;
        quint32 sameValueField = 0, sameStepField = 0; ///< The fields that it last agreed with.
        int count = 0;
    };

    enum Form : quint8 { Integer, Word, Decimal, WholeTiles, HalfTiles };

    quint32 idOf(const std::string &text) const;
    Chooser::Clues cluesFor(const Place &place);
    std::string codeSingle(const std::string &given, const Place &place);
    std::string codeUnexpected(const std::string &given, const Place &place);
    qint64 codeInteger(qint64 given, const Place &place, bool isWhole);
    std::string codeDecimal(const std::string &given, const Place &place);
    void note(quint32 id, const std::string &text, const Place &place);

    Coder &m_coder;
    Facts &m_facts;
    Chooser m_chooser;
    WordModel m_words;
    NumberModel m_numbers;
    Predictor m_forms, m_digits, m_pointCounts;
    Memo<Series> m_series;
    Memo<quint32> m_fieldsById, m_fieldsByStep;
    std::array<quint32, 4> m_recent{};
    std::array<qint64, 2> m_recentNumbers{};
};

} // namespace stowpix
