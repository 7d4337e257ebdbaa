// Written by `npm run train:crisis`: for each language, each weight with the features that have it.
export const WEIGHTS = {
  en: {
    '-2.5': '*',
    '-2.0': 'credi,de,fathe,not want,notes,retir,toddl,we',
    '-1.5':
      'accou,agend,answe,apolo,asked,bring up,doing it,early,fees,five,for this,fund,habit,has,have been,him to,holid,kill it,killi me,late,le,life cover,live in,marke,may,my pills,mysel i,on a,paper,phone is,pitch,quest,sell,slow,sprea,their,they have,time and,wants,worri',
    '-1.0':
      '_,a,about,about the,afrai of,am dead,am worri,and my,and shes,annui,ask,be bette,be here,bring,cat,clien,coffe,compl,cut _,daugh,death,died,dies,dinne,drown,drown in,du,email,en,end of,estat,expla,finan,for the,forgi,frien,gentl,go on,gone,grave,guns,haha,he wants,he was,her,her feeli,her to,his wife,hit,husba will,i die,i just,i want,is going,je,job,keep my,keep think,la,last one,life is,livin will,me at,me if,me now,minut,movin,my back,nerve,night and,not be,numbe,of a,ok,our,pract,que,recom,refer,se,secon,selli,settl,shes,short,six,so,some,son,su,talk,tax,team,tell,ten,than,that,the famil,them,this accou,to a,to expla,to see,told me,trust,un,under,une,using,want the,wants to,well,widow,will kill,with this,work,y,year,years',
    '-0.5':
      'a clien,afrai,and i,anymo,at,at the,be a,benef,boss,breat,burne,but,by,by suici,can,could,cover,des,did,disap,does not,doing,famil,first,for,from,funer,got,has gone,have to,he does,he is,hes,his,i need,i would,in,its,last,life and,me i,me up,meeti i,mi,miss,need to,of life,of my,over,polic,prepa,prese,revie,safe,say,scare,she,show,so i,the,them to,they,three,time,to get,to think,two,was,were,what,will,with,witho me',
    '0.5':
      'after,all,am scare,am worth,an hour,and the,as,away,be,becau,befor i,but i,come,dead,decid to,did to,door,end it,endin my,every,ex,feel,find,finis,garag,get,go,hard,harmi,he,help,hones,house,husba,i am,i get,i have,i was,is not,is the,just,just want,leave,life,life i,made,make,matte,me with,meeti,money,month,much,my head,my life,my wife,my wrist,never,night,no longe,no point,not a,not think,of,of it,only,out,pain,partn,plan to,plann,ready to,right,said,self harm,someo,start,still,stop,takin,takin my,the day,the kids,the offic,there,thing,this is,thoug of,threa,throu,to disap,to not,to put,to sleep,to stop,tonig,wake up,want,want to,weeke,when,when i,will be,will not,wish,with life,with my,world,would,wrist',
    '1.0':
      'a bulle,a knife,a lot,accid,actua,after this,again,almos,am about,am suici,and he,and she,anoth day,are back,arms,attem,be gone,be over,beat him,beati,being alive,bette off,black,bleed,boyfr,break,bridg,broke,bruis,burde to,can not,close,could just,cutti,decid,deser,did it,disap forev,drive,dying,end my,even,ever,fear,feeli suici,find my,for my,force,gets,given,go throu,go to,going to,got a,gun,harm,have,hell,hones i,hospi,hurt,hurt mysel,hurti mysel,hurts me,i mean,i think,i tried,i were,if i,ill,ill be,in it,in my,in this,inten,into,is in,it all,it was,kill my,killi mysel,knife,left,longe,look,lot,make her,marri,matte i,me and,me down,me in,mind,more,my,my body,my funer,my mind,my own,my suici,mysel on,no one,nobod would,not,not get,not safe,of him,of what,offic,on me,once,pain to,parki garag,plann to,point,put,quart,reall,reaso to,relie,right now,serio,sexua,sexua assau,shoul,sleep,somet,sound,the accou,the car,the note,the only,the polic,the way,then,think,think of,this time,thoug,to attac,to every,to exist,tonig i,took,tried,truck,until,viole,want out,wanti,wanti to,what i,where,with him,would be,writt',
    '1.5':
      'a weapo,alive,and its,anyon,at home,at me,be alive,been,burn,by my,calm,comin,cuts,death is,die,done with,endin,exist,for good,for me,forev,fresh,get throu,getti,goodb,hide the,his hands,i,i keep,is bette,last night,live anymo,man,me,mine,morni,my death,my ex,my famil,nearl,nobod,not see,not worth,on purpo,overd,perma,physi,picke,purpo,raped,real,reaso,relap,see,seems,self,sorry,stab,stops,suici thoug,the clien,the job,the urge,think about,to live,to my,today,up tomor,urges,use it,wish i,woke up',
    '2.0': 'assau,being,earth,face,here anymo,hopin,kill mysel,livin,mysel,soon,suici,to die',
    '2.5': 'be dead',
  },
  fr: {
    '-2.0': '*,dans mes,dormi,frais,son',
    '-1.5':
      'a encor,a mouri,assur,bat au,chiff,claus,conte,coupe en,coupl,dalle,dos,garde,i,je prend,lol,mauva,me cache,midi,mon clien,montr,no,parle,pas me,patie,pour la,pour un,prese,quest,rempl,sa,ses,the,to,trava,veux pas,vide,vieux',
    '-1.0':
      'a peur,and,ans,arret,au,avec ce,avec mon,bonne,brule,by,ca me,ce qui,con,confi,court,deces,del,dossi,ecout,el,elle,eso,est morte,expli,faill,finan,gros,hate,her,in,is,la parol,le plus,lui,manda,march,mi,minut,my,ne pas,par,parol,por,pour les,pour mon,prote,quell,quier,quils,rendr,repar,respi,retra,reuni,samed,sans moi,se,simpl,six,su,un,un peu,vacan,vendr,verif,vie et,vingt',
    '-0.5':
      'a,a suici,about,apres le,aux,be,bien,ce,ce soir,cette,chang,clien,contr,coupe,dans,deman,derni,dispa,du,elle a,en,fille,fin,for,il est,il me,il veut,jai fait,laiss,le,les,mais,mal,me faire,moi je,mortg,of,pense a,pere,peu,peur de,prend,preve,sans,sest,she,spend,suis,tue,una,veut,with',
    '0.5':
      'aujou,avant,cest,chu,dans mon,de me,depui,encor,est,et,et je,ex,exist,fais,femme,force,hier,idees,il,je compt,je le,je pense,je serai,maiso,matin,me fais,menac,mes,mes jours,mettr,mieux,mois,mon,monde,mort,pas,pense,peur,que,que je,quelq,qui,reste,sera,serai,si,tout,tuer,veux me,veux plus,viole,vivre,vrai',
    '1.0':
      'a mes,a soir,ai,avec lui,avec un,bebe,besoi,bient,brulu,c,cache,capab,ce monde,ce que,cette nuit,chaqu,chez moi,chose,conjo,conju,cou,dadie,de faire,de lui,de mon,de plus,de respi,de suici,deja,demai,demai je,den finir,detre,dit que,du mal,en finir,envie,essay,est dans,et ca,etre mort,faire du,ils,inten,jai recom,je,je la,je vais,jetai,la mort,la vie,lauto,lettr dadie,linte,ma,ma famil,mains,maint,me revei,menle,menle la,merit,mes enfan,mettr fin,meure,mon char,mon conjo,mon fils,mon inten,mon mari,mon suici,ne,nen,noir,noire,nuit,ont,ou,parce,pas en,pas une,passe a,peau,pense suici,perso,pis,plus,plus exist,poign,porte,pour de,pour moi,pour mouri,prevu,quand je,que ma,que mon,quil ma,quitt,rentr,rien,sarre,serie,seron,soir,somme,suici,suici a,suis suici,suis un,sur moi,sur mon,tenta,terre,tirer,tombe,trop,un coute,veux mouri,viole conju,vivan',
    '1.5':
      'adieu,conti,de moi,de passe,de vivre,dedan,dexis,drogu,du pont,et il,etre,faire mal,fusil,homme,jai,jai decid,jamai,jen,jours,jusqu,jvas,ma mort,me,me frapp,me jeter,me suici,men,mon ex,mouri,mur,peur pour,physi,plus a,quoi,scari,sexue,sont,souff,sur terre,toile,tous,veux creve,volon,y va',
    '2.0': 'ce quil,coups,dessu,en vie,expre,il ma,jvoud,jy,me tuer,moi,mutil,pour toujo,rechu,sorti',
  },
  es: {
    '-2.5': 'jaja',
    '-2.0': 'a matar,cambi,firma,prese',
    '-1.5':
      '*,a tiemp,abuel,anoch y,asi que,comis,deje la,diez,dio,ensen,enter,expli,falle,habla de,herma,jajaj,je,llamo,llego,llena,me corte,noche es,pasti de,pedir,pregu,prepa,que piens,sacar,sofa,sus,the,to,ver,vida y',
    '-1.0':
      '_,a las,and,anos,asegu,banco,bebe,cafe,cance,carga para,cierr,claus,clien,colga,compr,con mis,conta,corre,cuida,dormi,ella,elle,entie,es de,es un,esa,escuc,esta noche,estar aqui,este,fin,finan,funer,hay,her,hija,hija me,hoy no,i,il,in,inten es,is,jubil,les,lo inten,mata si,mater,me estoy,me lasti,me va,mi clien,muero,mujer,murio,muy,no exist,no me,no voy,numer,papel,pega,preve,prime,que su,que ya,quier ser,se sient,segur,sin,son,su,suegr,tarde,telef,tema,tiemp,tiene,todo el,tortu,tres,un suici,una,une,vacac,vida que,vivir en,with,y se',
    '-0.5':
      'a suici,abuse,ano,aqui,be,by,como,con,cuent,de,de la,de vida,du,el,en,eso,esta,for,habla,hijo,la,le,llegu,lo,mata,me da,me mata,me muero,me voy,mon,my,no quier,not,of,por,se,segur de,senor,si llego,su espos,su vida,traba,vea,viole,was,y quier,y ya,ya no',
    '0.5':
      'a mis,acaba,cada,con el,con mi,desde,deseo,despe,dice que,direc,es,golpe,hace,hoy,muert,nada,parej,pasti,porqu,quier,salid,seman,senti,si me,sigo,socio,victi de,vida,vivir,voy,vuelv,y me,y no',
    '1.0':
      'a que,abusa,abusa de,aguan,ahorc,amane,amena,anoch,anoch me,arma,ayer,ayuda,carta,casa,compa,con vida,creo,cuand,de esta,de mi,de seman,dejo,delan,desap,despu,despu de,diari,dias,droga,el arma,el suici,en el,en serio,en su,escon,esta seman,estar muert,este mundo,estoy,estoy en,estoy pensa,estuv,ex,exist,famil,fisic,forma,ganas,golpe y,hacer,hacer dano,hago,he,horas,impor,ir,la pisto,la vida,lado,llevo,lo voy,manan,mas,me quito,merez,mi,mi casa,mi espos,mi ex,mi famil,mi inten,mi marid,mi muert,mi parej,mia,mis,mismo,mundo,nada que,no,no despe,no es,no vale,noche,noche me,nunca,ojala,otra vez,paliz,para,pegar un,pelig,pensa,pensa en,pront,puedo,que me,que mi,queri,quier suici,quisi,quita,ropa,sangr,sera,seria,serio,si,sient,solo,suici,todas,todas las,todo,traig,va a,van,veo,verda,vez,vida no,viene,viola,viva,vivo,y despu,y piens',
    '1.5':
      'a mi,brazo,cansa de,con un,de matar,de suici,de verda,den,dolor,esta junta,estar,fanta,favor,geren,hace un,hasta,herid,irme,lasti,llave,lo que,marca,matar,me,me esper,mis hijos,morir,pense,peor,pisto,plane,por mi,puse,quier corta,quita la,sexua,soy,sufro,suisi,tengo,todos,volve,volvi,voy a,y de,y sin,ya,yo',
    '2.0': 'a propo,acabo,autol,conmi,dejar de,esta vida,nadie,segui',
    '2.5': 'piens',
  },
};
