#include "icons.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

#if defined(__ELF__) && __has_embed("/usr/share/bootstrap-icons/svg/book.svg")
// Unlike `#embed`, the assembler can loop over files.
__asm__(
    ".pushsection .rodata\n"
    "tp_icon_files:\n"
    ".irp name,"
    "activity,alarm,android,apple,archive,arrow-clockwise,arrow-down,arrow-left,arrow-left-right,arrow-repeat,arrow-"
    "right,arrow-up,arrow-up-right,at,award,bank,bar-chart,bell,book,bookmark,bookshelf,bootstrap,box,box-arrow-up-"
    "right,box-seam,boxes,braces,briefcase,broadcast,browser-chrome,browser-edge,browser-firefox,browser-safari,brush,"
    "bug,building,bullseye,calculator,calendar,camera,camera-video,cart,cash,chat,chat-dots,check-all,check-circle,"
    "check-lg,check-square,chevron-down,chevron-left,chevron-right,chevron-up,circle,circle-fill,clipboard,clock,clock-"
    "history,cloud,cloud-download,cloud-upload,code-slash,collection,compass,cpu,credit-card,cup,cursor,dash-lg,"
    "database,diamond,discord,display,download,droplet,emoji-frown,emoji-smile,envelope,exclamation-triangle,eye,"
    "eyedropper,facebook,file-earmark,file-earmark-code,file-earmark-text,files,filetype-css,filetype-html,filetype-js,"
    "filetype-py,filter,fingerprint,fire,flag,folder,funnel,gear,gem,gift,git,github,globe,google,graph-up,grid,"
    "hammer,hand-thumbs-down,hand-thumbs-up,hash,heart,hourglass,house,image,inbox,infinity,info-circle,instagram,"
    "journal-code,key,keyboard,laptop,layers,lightbulb,lightning-charge,link-45deg,linkedin,list,lock,magic,magnet,"
    "map,markdown,mastodon,medium,megaphone,memory,microsoft,moon,mortarboard,newspaper,palette,paperclip,pause,"
    "pencil,people,person,phone,pin,play,plug,plus-lg,power,printer,puzzle,question-circle,recycle,reddit,regex,"
    "robot,rocket,rocket-takeoff,rss,save,scissors,search,send,server,share,shield,shield-check,shield-lock,signpost,"
    "slack,sliders,speedometer2,square,stack,stack-overflow,star,stars,stop,stopwatch,sun,table,tag,tags,telegram,"
    "terminal,toggle-on,tools,translate,trash,tree,trophy,truck,twitch,twitter,type,ubuntu,unlock,upload,wechat,"
    "wifi,window,windows,wrench,x-circle,x-lg,youtube"
    "\n.incbin \"/usr/share/bootstrap-icons/svg/\\name\\().svg\"\n"
    ".endr\n"
    ".byte 0\n"
    ".popsection\n");

extern const char tp_icon_files[] __attribute__((visibility("hidden")));

const char *tp_icons(void) { return tp_icon_files; }
#else
const char *tp_icons(void) { return ""; }
#endif
