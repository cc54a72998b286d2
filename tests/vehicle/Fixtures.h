#pragma once

#include "kinds/vehicle/VehicleKind.h"
#include "model/Input.h"
#include "support/Paths.h"

#include <QDir>

namespace stowpix::test {

/// JSON typed with single quotes. Qt's moc stumbles over raw strings.
inline QByteArray json(const char *text)
{
    return QByteArray(text).replace('\'', '"');
}

/// Five blocks, with every way of spelling a type.
inline const QByteArray buggyBlueprint = R"({"t":"GSO_Cab_111","p":{"x":0.0,"y":0.0,"z":0.0},"r":0}|)"
                                         R"({"t":"GSOBlock_112","p":{"x":0.0,"y":0.0,"z":1.0},"r":0}|)"
                                         R"({"t":3,"p":{"x":-1.0,"y":0.0,"z":0.0},"r":9}|)"
                                         R"({"t":"3","p":{"x":1.0,"y":0.0,"z":0.0},"r":23}|)"
                                         R"({"t":"_C_BLOCK:9002","p":{"x":0.0,"y":1.0,"z":0.0},"r":1})";

/// The JSON of a snapshot with a setting, a control scheme, a mod's skin and block, and a member of a later version.
inline const QByteArray hoverSnapshot =
    json("{'m_Name':'Hover','m_CreationData':{'mode':'Misc','m_UserProfile':null},'m_BlockSpecs':["
         "{'position':{'x':0,'y':0,'z':0},'orthoRotation':0,'block':'GSO_HoverJet_111','m_BlockType':14,"
         "'m_VisibleID':0,'m_SkinID':33,'saveState':{},'textSerialData':['ModuleHover hoverPower 0.35']},"
         "{'position':{'x':1,'y':0,'z':-2},'orthoRotation':17,'block':'Mod:Wing_211','m_BlockType':1000042,"
         "'m_VisibleID':0,'m_SkinID':0,'saveState':{},'textSerialData':[]}],"
         "'m_SkinIndices':{'65569':'Rust'},'m_ControlSchemes':[{'m_ID':1}],'later':[1.50]}");

/// What the format that recognises the bytes reads from them.
inline Result<std::vector<Creation>> vehiclesFrom(const QByteArray &bytes, const QString &fileName = {})
{
    Input input(bytes, fileName);
    for (const Format *format : vehicle::kind().formats()) {
        if (format->recognise(input) == Format::Match::No)
            continue;
        TRY_LET(creations, format->read(input, {}));
        for (Creation &creation : creations) {
            creation.kind = &vehicle::kind();
            TRY(creation.kind->check(creation));
        }
        return std::move(creations);
    }
    return fail(Error::Unrecognised, u"Not recognised"_s);
}

inline Creation vehicleFrom(const QByteArray &bytes)
{
    return vehiclesFrom(bytes).value().at(0);
}

inline QStringList sampleVehicles()
{
    const QDir folder(sourcePath(u"resources/samples"_s));
    QStringList paths = folder.entryList({u"*.rawtech"_s});
    for (QString &path : paths)
        path = folder.filePath(path);
    return paths;
}

inline QByteArray writtenBack(const Creation &creation)
{
    return creation.format->write(creation, {}).value().bytes;
}

} // namespace stowpix::test
