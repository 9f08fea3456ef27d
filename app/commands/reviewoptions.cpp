// SPDX-License-Identifier: GPL-3.0-or-later
#include "reviewoptions.h"

#include "options.h"

namespace portside {

void define(CLI::App* command, ReviewArguments& arguments)
{
    addProject(command, arguments.project);
    addWords(command, "ID", arguments.ids, Message::tr("Findings, by id or unique id prefix"))->required();
    addText(command, "--owner", arguments.owner, Message::tr("Who owns them; empty for nobody"));
    addText(command, "--class", arguments.remediationClass, Message::tr("A remediation class, or \"suggested\""));
    addText(command, "--status", arguments.status,
            Message::tr("open, in progress, closed, accepted risk or false positive"));
    addText(command, "--criticality", arguments.criticality, Message::tr("unassessed, low, medium, high or critical"));
    addText(command, "--acceptance-path", arguments.acceptancePath,
            Message::tr("Whether they run in an acceptance workload"))
        ->transform(CLI::IsMember({"yes", "no"}, CLI::ignore_case));
    addText(command, "--revisit-when", arguments.revisitWhen,
            Message::tr("The condition for looking at a blocker again"));
    addText(command, "--ticket", arguments.ticket, Message::tr("The link to their ticket; empty for none"))
        ->type_name("URL");
    addText(command, "--fix", arguments.fix, Message::tr("What to do with the fixes that they offer"))
        ->transform(CLI::IsMember({"accept", "reject"}, CLI::ignore_case));
    addRepeatable(command, "--evidence", arguments.evidence,
                  Message::tr("A test, link or file to add. It may start with test:, benchmark: or compile:, and end "
                              "with its GPU, as in \"ci.log on MI300X\". The word "
                              "\"simulation\" gives the current simulations"));
    addRepeatable(command, "--comment", arguments.comments, Message::tr("A comment to add"));
    addText(command, "--reason", arguments.reason,
            Message::tr("Why it is an accepted risk or a false positive; the comment by default"));
    addText(command, "--same-as", arguments.sameAs,
            Message::tr("Match it to this earlier finding, and take over its decisions"))
        ->type_name("ID");
    addText(command, "--not-same-as", arguments.notSameAs,
            Message::tr("Record that it is not the same as this earlier finding"))
        ->type_name("ID");
    addText(command, "--split", arguments.split, Message::tr("Split this occurrence off into a finding of its own"))
        ->type_name("FILE:LINE");
    addFlag(command, "--rejoin", arguments.rejoin,
            Message::tr("Return a split-off occurrence to its original finding"));
    addFlag(command, "--cause", arguments.wholeCause, Message::tr("Also edit the other findings of the same cause"))
        ->excludes("--split");
    addFlag(command, "--history", arguments.history, Message::tr("List every edit"));
    addAuthor(command, arguments.author);
}

void define(CLI::App* command, ListArguments& arguments)
{
    addProject(command, arguments.project);
    addWords(command, "FILTER", arguments.filter, Message::tr("Words, and terms such as owner:me or status:open"));
    addText(command, "--author", arguments.author,
            Message::tr("The name that owner:me matches; by default PORTSIDE_AUTHOR, or your name in the preferences"));
}

void define(CLI::App* command, ChangesArguments& arguments)
{
    addProject(command, arguments.project);
    addNumber(command, "--from", arguments.from,
              Message::tr("The number of the earlier scan; by default, the one before --to"));
    addNumber(command, "--to", arguments.to, Message::tr("The number of the later scan; the last by default"));
    addFlag(command, "--scans", arguments.scans, Message::tr("List the scans instead"));
}

void define(CLI::App* command, SyncArguments& arguments)
{
    addProject(command, arguments.project);
    addText(command, "DIR", arguments.folder, Message::tr("The folder that the team shares"))->required();
    addText(command, "--author", arguments.author,
            Message::tr("Whose file to write; by default PORTSIDE_AUTHOR, or your name in the preferences"));
    addForce(command, arguments.force, Message::tr("Sync even if the folder looks like another repository's"));
}

void define(CLI::App* command, TeamArguments& arguments)
{
    addProject(command, arguments.project);
    CLI::Option* add =
        addText(command, "--add", arguments.member, Message::tr("A person or group to add"))->type_name("NAME");
    addRepeatable(command, "--handle", arguments.handles,
                  Message::tr("Their login name, address in git or name in CODEOWNERS"))
        ->needs(add);
    addRepeatable(command, "--remove", arguments.removals, Message::tr("A member to remove"))->type_name("NAME");
    addRepeatable(command, "--rule", arguments.rules,
                  Message::tr("Who owns the findings under a path; an empty owner removes the rule"))
        ->type_size(2)
        ->type_name("GLOB OWNER");
    addFlag(command, "--suggest", arguments.suggest,
            Message::tr("Suggest owners for unowned findings, from CODEOWNERS and git blame"));
    addFlag(command, "--assign", arguments.assign, Message::tr("Assign the suggested owners"));

    addAuthor(command, arguments.author);
}

void define(CLI::App* command, StackArguments& arguments)
{
    addProject(command, arguments.project);
    addRepeatable(command, "--pin", arguments.pins, Message::tr("The version of an item; empty for none"))
        ->type_size(2)
        ->type_name("ITEM VERSION");
    addAuthor(command, arguments.author);
}

} // namespace portside
