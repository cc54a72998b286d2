#include "cli/AccountAccess.h"
#include "cli/Commands.h"
#include "cli/Inputs.h"
#include "cli/LibraryAccess.h"
#include "cli/Outputs.h"
#include "social/Collecting.h"
#include "social/Composing.h"

namespace stowpix::cli {
namespace {

Status runSignIn(Call &call)
{
    TRY_LET(network, namedNetwork(call, call.arguments()[0], Needs::Accounts));
    Social social;
    TRY_LET(signedIn, signInAtTerminal(call, social, *network, call.arguments()[1]));
    if (signedIn.kept == Keychain::Kept::UntilExit) {
        std::ignore = social.signOut(signedIn.account); // Nobody will hold that token again.
        return fail(Error::System,
                    Text::tr("There is no keychain to keep the sign-in. Give --sign-in to post or pull instead."));
    }
    call.print(tidyName(signedIn.account.handle));
    return {};
}

Status runSignOut(Call &call)
{
    Social social;
    TRY_LET(account, namedAccount(social, call.arguments()[0]));
    if (const Status told = social.signOut(account); !told)
        call.note(told.error().message);
    return {};
}

Result<Creation> onlyCreation(Call &call)
{
    TRY_LET(reading, readOptions(call));
    reading.withPictures = true;
    std::vector<Creation> creations;
    TRY(forEachCreation(call, reading, [&](const Creation &creation) {
        creations.push_back(creation);
        return Status();
    }));
    if (creations.size() != 1 || call.exit() != Call::Success)
        return fail(Text::tr("A post takes exactly one creation, so nothing was posted."));
    return creations.front();
}

Result<QString> chosenAudience(Call &call, const Network &network)
{
    QStringList names;
    for (const Network::Audience &audience : network.info().audiences)
        names << audience.name;
    const QString wanted = call.value(u"audience"_s);
    if (wanted != "public"_L1 && !names.contains(wanted))
        return call.misuse(
            Text::tr("%1 takes one of: %2.").arg(u"--audience"_s, names.isEmpty() ? u"public"_s : names.join(u", ")));
    return wanted;
}

Result<PostText> textToPost(Call &call, const Creation &creation, const Network &network, const Allowance &allowance)
{
    if (call.has(u"page"_s))
        TRY(pageLink(call.value(u"page"_s), {}));
    QStringList carriers;
    if (!call.has(u"no-code"_s)) {
        TRY_LET(codes, makeCodes(call.kinds(), creation));
        carriers = carriersFor(codes, call.value(u"page"_s));
    }
    const QString message = call.has(u"text"_s) ? call.value(u"text"_s) : suggestedMessage(creation);
    return composeText(network, allowance, message, carriers);
}

Status runPost(Call &call)
{
    Social social;
    TRY_LET(account, chosenAccount(call, social, Needs::Nothing));
    const Network &network = *account.network;
    TRY_LET(audience, chosenAudience(call, network));
    TRY_LET(creation, onlyCreation(call));
    if (!network.service()) {
        TRY_LET(text, textToPost(call, creation, network, network.info().allowance));
        call.print(network.composingPage(text.text).toString(QUrl::FullyEncoded));
        call.note(Text::tr("Nothing was posted. Open that address, and attach the picture from “stowpix-cli card”."));
        return {};
    }

    Session session(social, account);
    TRY(session.secret());
    TRY_LET(allowance, session.service().allowance(session));
    TRY_LET(text, textToPost(call, creation, network, allowance));
    TRY_LET(card, cardWithin(call.kinds(), creation, {}, allowance.pictureBytes));
    const QString description = call.has(u"alt"_s) ? call.value(u"alt"_s) : suggestedDescription(creation);
    TRY_LET(draft, makeDraft(text, card, description, allowance));
    draft.audience = audience;
    noteAll(call, creation, creation.kind->describe(creation).notices);
    if (!card.remark.isEmpty())
        call.note(card.remark);

    QString attempt = QUrl::fromPercentEncoding(call.value(u"retry"_s).toUtf8());
    const Result<QUrl> page = session.service().publish(session, draft, attempt);
    if (!page && !attempt.isEmpty()) {
        return fail(page.error().message + u' ' +
                    Text::tr("It may have been posted. To try again without posting twice, add %1")
                        .arg("--retry="_L1 + pathPart(attempt)));
    }
    TRY(page);
    call.print(page->toString(QUrl::FullyEncoded));
    return {};
}

Status pullFeed(Call &call, Social &social, const Feed &feed)
{
    const int mostPages = call.value(u"pages"_s).toInt();
    if (mostPages < 1)
        return call.misuse(Text::tr("--pages takes a number above zero."));
    TRY_LET(account, chosenAccount(call, social, Needs::Accounts, networkOfPlayer(feed.player)));
    TRY_LET(library, openLibrary(call, IfMissing::Make));
    Session session(social, account);
    FeedReader reader(call.kinds(), feed);
    const auto store = [&](const Find &find) -> Status {
        if (!find.isWorthShowing())
            return {};
        const QString link = find.post.link.toString();
        if (find.creations.empty())
            call.refuse(link, find.problem.value_or(Error()));
        else if (!find.post.warning.isEmpty() && !call.has(u"sensitive"_s))
            call.note(explain(link, {.message = Text::tr("It has a content warning. Add --sensitive to take it.")}));
        else
            TRY(storeSources(call, library, find.sources(), {.isAskedFor = false}));
        return {};
    };
    for (int pages = 0; pages < mostPages && !reader.atEnd(); ++pages)
        TRY(reader.readPage(session, store));
    if (!reader.atEnd())
        call.note(Text::tr("The feed goes on. Raise --pages to read more of it."));
    return {};
}

Status runPull(Call &call)
{
    static const QStringList sources{u"tag"_s, u"home"_s, u"reposts"_s, u"likes"_s};
    const QString wanted = call.arguments()[0];
    Social social;
    if (sources.contains(wanted))
        return pullFeed(call, social, {Feed::Source(sources.indexOf(wanted))});
    if (wanted.startsWith(u'@') || (wanted.contains("://"_L1) && networkOfPlayer(wanted)))
        return pullFeed(call, social, {Feed::Player, wanted});
    if (!isWebAddress(QUrl(wanted)))
        return call.misuse(
            Text::tr("%1 takes one of: %2.").arg(u"FEED"_s, sources.join(u", ") + u", @HANDLE, https://…"_s));

    if (call.has(u"sign-in"_s))
        TRY(chosenAccount(call, social, Needs::Accounts));
    std::vector<Source> found{Source::ofBytes(wanted.toUtf8())};
    if (const std::optional<QUrl> link = linkToFetch(call.kinds(), wanted)) {
        TRY_LET(fetched, sourcesAt(social, call.kinds(), *link));
        found = std::move(fetched);
    }
    TRY_LET(library, openLibrary(call, IfMissing::Make));
    TRY(storeSources(call, library, std::move(found), {}));
    return {};
}

} // namespace

Command signInCommand(const Kinds &)
{
    return {Text::tr("Sign in to a network. A password is read from standard input."),
            u"NETWORK NAME"_s,
            2,
            2,
            {},
            runSignIn};
}

Command signOutCommand(const Kinds &)
{
    return {Text::tr("Sign out of an account."), u"HANDLE"_s, 1, 1, {}, runSignOut};
}

Command accountsCommand(const Kinds &)
{
    const auto run = [](Call &call) {
        for (const Account &account : Social().accounts())
            call.print(account.network->name() + u'\t' + tidyName(account.handle));
        return Status();
    };
    return {Text::tr("List the accounts that are signed in."), {}, 0, 0, {}, run};
}

Command postCommand(const Kinds &kinds)
{
    const QList<QCommandLineOption> own{
        {u"text"_s, Text::tr("Message"), u"TEXT"_s},
        {u"alt"_s, Text::tr("Description of the picture"), u"TEXT"_s},
        {u"audience"_s, Text::tr("Who can see it"), u"AUDIENCE"_s, u"public"_s},
        {u"no-code"_s, Text::tr("Leave the code out of the text.")},
        {u"page"_s, Text::tr("Put the code in a link to this page."), u"ADDRESS"_s},
        {u"retry"_s, Text::tr("Finish a post that was cut off."), u"ATTEMPT"_s},
    };
    const QList<QCommandLineOption> options = accountOptions() + own + inputOptions(kinds);
    return {Text::tr("Post a creation's card, and print the post's address."), u"INPUT"_s, 1, 1, options, runPost};
}

Command pullCommand(const Kinds &)
{
    QList<QCommandLineOption> options = accountOptions() << libraryOption() << jsonOption();
    options.emplace_back(u"pages"_s, Text::tr("Read at most this many pages."), u"N"_s, u"10"_s);
    options.emplace_back(u"sensitive"_s, Text::tr("Also take posts with a content warning."));
    return {Text::tr("Store the creations in a feed, or behind a link."),
            u"tag|home|reposts|likes|@HANDLE|LINK"_s,
            1,
            1,
            options,
            runPull};
}

} // namespace stowpix::cli
