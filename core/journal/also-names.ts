/**
 * The dictionary's words that are also first names, or among the 20,000 commonest surnames, in the United States, by
 * @zxcvbn-ts/language-en 3. A plural is left out where its singular is here.
 */
export const ALSO_NAMES = `
  able akin ally alter amber amend an angel angle apple arena arms ash atlas back bad ball bang bank banner banning
  bare bark barrier bash bass bath battle bay beach beam bean bear beard beer begin bell belt bench bent best bias
  bible big bigger bill bird bishop bitter black blade blank blessing blind bliss block blood blow blue board bob body
  bold bolt bond bone book boots border boring born borne boss bottom bounds bow box brain brake branch brand bras
  breed breeding breeze brick bridge bright broad brothers brown brush buck bull bump bunch burden burns bury bush
  buss button bye cable cage call cam camp cancel card carrier carry case cash cassette castle cater cave chalk
  chamber champagne champion chance chancellor channel chapel charity chase check cheek chess chestnut chew child
  choice church citizen class clear clever click client cliff close cloud coach coats coffee coke collar colon comes
  comfort commons con constant converse cook cookie cool cope copper core corn corner cost cotton council counts court
  cousin cover craft crass creed crew crisp cross crown cruise crystal cue cumming current curry custard cutting daily
  dance dare dark darling dash dates dawn day deal dear deck deeds deem degree delay deny deputy dial dice dines ditch
  ditto divine do doctor dodge doe dole dollar don dot dragon drain dress drew driver drown drum dry duck due duff
  dull dusty duty eager eagle early east edge else em even eye factor fails fair faith fall fan fancy farmer fast
  fears fee fell fellows felt fender few field file fine finger fish fitting fix fleet flood flower fly folk font
  force forest forth fortune forward fountain frame frank free freed freeze french fried friend fries fry fudge fuller
  furry gain games garden gates gathers gay gene gentle gift given glad glass glory go gold golden good grace grand
  grant grass green grim gross grounds grow guard guess guest gum guy ha hack hacker hail hair hall ham hammer hand
  handler handy hang happy hard harden harder hardy harmony harsh hash hasty hay hazard he head heap heard heart
  height held her herd herring hey high hill hires ho hobby holder holding hole holiday homes honey hook hope horn
  host house human humble hung hunt hurt husband ice innocent jack jeans job jolly journey joy judge jump junior jury
  just justice keen kettle key kidney king kiss kit kitchen knee knight lack lady lain lake lamp land lane large lark
  laughter law lawyer lay leach leader leaf league leak leisure lemon lent lesser liberty light line link list little
  lively lock lodge long look loop loose lord lorry loud louder love lovely loving low lower luck lucky lung lust main
  maize major maker man manning march mark marker mask master matter may mayor maze meals means melody mercy merry
  messing miles mill million mines minor miracle mix mock mole money moon more morning motto mount mountain muck music
  mutter nail nation nay near new newcomer nice nicely nick noble noon north northern null numbers nurse officer oh
  old orange organ ours overall overly pace pack page pair pan paradise pardon parent park pass pat patch patience
  peace peak peer pen pence penny people person pet petty phoenix pick pigeon pilot pink pipes place plain plant
  plaster player pleasant pointer polite poll pool poor pope port porter post pound power pray press pretty price
  pride priest prime prince prior profit proper punch putt queen quick race rains range rank rape rash rather ray re
  reach read reader reading ready real reason record red register render rice rich richer riding ring risk river rock
  rode roles roll rolling roman roof room root rose rounds row royal rude rule running rush rushing sack said sale
  sample sand sane say scales scarlet sea seal seats see self sell senior service session settle severe shade shake
  sharp sheets shell shine shock shoe shook short shorter shoulders showers shows shy sides silver sin sine sing
  singer sink sites six small smart smith snow so sober solar soles son song south southern span speaker speaks speed
  spell spies spray spring square stack staff stage staggers stair stall stamp standard star stark start states steel
  stem sterling stiff still stock stone stops storm story straight strain strange straw street strong struck stuck
  styles sue suits sum summer sun sung sunny sunshine super surface swallow sweat sweet swim swing sword tack tall
  tank tea tell temple test than tiger till to toll tome ton tone tower town toy trail treat troop true trusty tune
  tutor urban utter valley van vanish via vice victory virgin vital wade wages wait wake walk wall ward wash waters
  way wear weary wedding wee weekly weeks weight welcome well west western white wild will wind wine wing winner
  winter wire wisdom wise wiser witty wolf won wood wooden word work worm worth worthy wren yard yawn you young
  younger`;
