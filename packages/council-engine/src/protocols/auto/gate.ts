import { anyWord } from '../words';

/** Past this, a question has more to it than its first words show. */
const SHORT_WORDS = 16;

/** Signs that there is something to weigh, or that the answer turns on who is asking. */
const JUDGEMENT = anyWord(
  'should|ought|would|will|why|whether|or|we|us|our|best|better|worse|worst|good|bad|right|wrong',
  'worth|wise|enough|ready|fair|ethical|safe(?<!thread[- ]safe)|safely|secure|risks?|risky|ideal|optimal',
  'trade-?offs?|pros|recommend(?:ed)?|strategy|approach|design|plan|future|impact|without|really|most',
);

const TOOL = anyWord(
  'git|bash|zsh|shell|terminal|linux|unix|ubuntu|macos|windows|powershell|vim|tmux|ssh|curl|grep|sed|awk|tar',
  'docker|kubectl|npm|yarn|pip|cargo|python|javascript|typescript|node(?:\\.js)?|java|rust|ruby|php|css|html',
  'sql|sqlite|postgres(?:ql)?|mysql|redis|json|yaml|http|excel|regex|vs code|files?|director(?:y|ies)|folders?',
);

const STEP =
  'list|undo|delete|remove|rename|copy|find|install|uninstall|print|exit|quit|kill|stop|check|show|see|sort|reverse|convert|count|cent(?:er|re)|extract|unzip|revert|amend|squash|format|capitali[sz]e|lowercase|uppercase|bump|add|create';

const SUM =
  /^(?:(?:what(?: is|['’]s)|how much is|calculate|compute|work out) )?(?:[\d\s.,()$€£%+*/×÷^=−-]|x|plus|minus|times|divided by|multiplied by|percent|of|squared|cubed|the square root)+$/i;
const OPERATION = /\d\s*[-+*/×÷^x%−]|[a-z] \d.* [a-z]|\d [a-z]|root/i;
const CONVERSION = /^(?:convert|what(?: is|['’]s)) [\d.,]+ ?°?\p{L}+ (?:to|in|into) \p{L}+$/iu;

const LOOK_UPS = [
  /^what(?: is|['’]s| was) the (?:capital|population|currency|height|(?:boiling|melting|freezing) point|speed of (?:light|sound)|chemical|atomic|plural|(?:default|latest|current) (?:\S+ )?(?:port|version|value)|time ?zone|(?:http )?status code)\b/i,
  /^what (?:year|day|date|time|port|version|time ?zone) (?:is|was|did|does)\b/i,
  /^what does (?:\S+ ){1,3}(?:mean|stand for)$/i,
  /^(?:what(?: is|['’]s) an?|define) \S+(?: \S+)?$/i,
  /^[Ww]hat(?: is|['’]s) \p{Lu}\S*$/u,
  /^who (?:wrote|invented|founded|created|discovered|painted|directed|won|(?:is|was) the (?:first |current )?(?:author|president|prime minister|ceo|founder))\b/i,
  /^when (?:was|were|did) /i,
  /^how many \S+ (?:are )?(?:there )?in (?:an?|one|\d+) (?:\S+ )?(?:second|minute|hour|day|week|year|mile|foot|\S*met(?:er|re)|\S*byte|\S*gram|pound|cup|gallon|lit(?:er|re))s?$/i,
  /^how do (?:you|i) (?:spell|pronounce) /i,
];

const SYNTAX =
  /^(?:what(?: is|['’]s) the |which |what )?(?:\S+ )?(?:command|syntax|flag|shortcut|regex) (?:to|for|of|that|lists|shows)\b/i;
const HOW_TO = new RegExp(`^how (?:do i|do you|can i|to) (?:${STEP})\\b`, 'i');

const REWORD =
  'rephrase|reword|proofread|(?:fix|correct) (?:the |this )?(?:typos?|spelling|grammar)';
/** These are also said of a sales cycle or a product, so the words to change must be pointed at. */
const RESHAPE = `(?:shorten|translate|rewrite)(?= this\\b| (?:in)?to |:| ["“'‘])|make this (?:\\w+er\\b|more \\w+)`;
const REWORDING = new RegExp(
  `^(?:please )?(?:${REWORD}|${RESHAPE})[^:"“\\n]{0,40}[:"“'‘].{1,200}$`,
  'i',
);

const ONE_STEP = new RegExp(
  `^(?:${STEP}|fix) (?:\\S+ ){0,2}(?:variable|file|folder|branch|column|string|list|array|line|word|date|typo|comma|import|version)s?(?:$|:| (?:in|to|by|from|as|alphabetically)\\b| \\S+ to \\S+$)`,
  'i',
);
/** "Create a list of markets" is a piece of work, though it reads like "Sort this list". */
const MAKES = /^(?:create|find|list|check|add an?) /i;

const CHECKABLE =
  /^(?:is|are|was) (?:\S+ ){1,4}(?:an? )?(?:prime(?: number)?|even|odd|leap year|divisible by \d+|case[- ]sensitive|thread[- ]safe|deprecated|(?:im)?mutable|idempotent|open[- ]source|(?:statically|dynamically) typed|valid (?:json|yaml)|the capital of .+)$/i;
const HAS_FEATURE = /^(?:does|do) (?:\S+ ){1,2}(?:support|have|allow|accept|run on|ship with) /i;

const URGENT = [
  /^\W*(?:urgent|emergency)\s*[:!,\]–—-]/i,
  /\bURGENT\b|[.?!,]\s+[Uu]rgent[.!]*$/,
  anyWord("(?:this is|it is|it['’]s) (?:very |really )?(?:urgent|an emergency)"),
  anyWord(
    '(?:answer|reply|help|fix|know)(?: \\S+){0,2} (?:asap|urgently|immediately|right now)[.!]*$',
  ),
  /[.?!,]\s+asap[.!]*$/i,
  /(?:^|[.!:]\s+)(?:the |our )?(?:prod|production|site|website|server|app|api|database) is down(?: right now)?\s*(?:[.!,:;–—-]|$)/i,
];

/** What makes a question too small for a council, if anything plainly does. In doubt it is not. */
export function whyTrivial(question: string): string | undefined {
  if (URGENT.some((pattern) => pattern.test(question))) return 'is urgent';
  if (REWORDING.test(question)) return 'asks to reword one line';

  const bare = question.replace(/[\s?.!]+$/, '');
  const isShort = bare.split(/\s+/).length <= SHORT_WORDS && !/[.?!]\s|\n/.test(bare);
  if (!isShort || JUDGEMENT.test(bare)) return undefined;

  const namesTool = TOOL.test(bare);
  if ((SUM.test(bare) && OPERATION.test(bare)) || CONVERSION.test(bare)) return 'is arithmetic';
  if (SYNTAX.test(bare) || (HOW_TO.test(bare) && namesTool)) return 'asks for a command’s syntax';
  if (LOOK_UPS.some((pattern) => pattern.test(bare))) return 'can be looked up';
  if (ONE_STEP.test(bare) && !MAKES.test(bare) && !/ (?:and|then) /i.test(bare))
    return 'is a single step';
  if (CHECKABLE.test(bare) || (HAS_FEATURE.test(bare) && namesTool))
    return 'is a yes or no with nothing to weigh';
  return undefined;
}
